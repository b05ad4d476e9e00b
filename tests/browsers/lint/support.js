// What MDN's compatibility data says of the oldest browsers that we support.
import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const OLDEST = { chrome: 100, safari: 15.4, safari_ios: 15.4 };

const version = (text) => parseFloat(String(text).replace("≤", ""));
const covers = (entry, oldest) =>
  !entry.flags &&
  !entry.alternative_name &&
  version(entry.version_added) <= oldest &&
  !(version(entry.version_removed) <= oldest);

// Each feature is named by its path in the data, such as "api.AbortSignal.any_static".
const find = (feature) => feature.split(".").reduce((node, key) => node?.[key], data)?.__compat;
export const isKnown = (feature) => Boolean(find(feature));

// The browsers without the feature. `prefixes` are those that it is also written with.
// `onlyOld` leaves out a browser that lacks it still: another project's code must already cope with that.
export function lacking(feature, prefixes = [], onlyOld = false) {
  const support = find(feature)?.support;
  if (!support) return [];
  const usable = (entry) => !entry.prefix || prefixes.includes(entry.prefix);
  const has = (browser, release) => [support[browser] ?? []].flat().some((one) => usable(one) && covers(one, release));
  return Object.keys(OLDEST).filter((browser) => !has(browser, OLDEST[browser]) && (!onlyOld || has(browser, 9999)));
}

export const children = (node) => Object.keys(node ?? {}).filter((key) => key !== "__compat");
