// Where a file or a clip is. With no server of ours, kernel-files.js brings it from the kernel.
export async function fileUrl(path) {
  return window.trainerFiles?.file(path) ?? new URL(path, import.meta.url).href;
}

export async function clipBytes(name) {
  if (window.trainerFiles) return window.trainerFiles.clip(name);
  const reply = await fetch(new URL(`../../voice/${name}.wav`, import.meta.url));
  return reply.arrayBuffer();
}
