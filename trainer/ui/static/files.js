// Where a file or a clip is. With no server of ours, kernel-files.js brings it from the kernel.
export async function fileUrl(path) {
  return window.trainerFiles?.file(path) ?? new URL(path, import.meta.url).href;
}

export async function clipFile(name) {
  if (window.trainerFiles) return window.trainerFiles.clip(name);
  const reply = await fetch(new URL(`../../voice/${name}`, import.meta.url));
  if (!reply.ok) throw new Error(`There is no clip ${name}`);
  return { bytes: await reply.arrayBuffer(), standIn: JSON.parse(reply.headers.get("Stand-In")) };
}
