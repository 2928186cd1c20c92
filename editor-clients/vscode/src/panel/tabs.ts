/** Questions about the window's tabs and the groups that hold them. */

import { type Tab, TabInputText, TabInputTextDiff, type ViewColumn, window } from "vscode";

/** A column where a new tab covers no other: an empty group, or else a new one after the last. */
export function freeColumn(): ViewColumn {
  const groups = window.tabGroups.all;
  // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- a column is its number, from 1
  return groups.find(({ tabs }) => tabs.length === 0)?.viewColumn ?? groups.length + 1;
}

/** A tab that holds the file, even one that is behind another. */
export function tabOf(uri: string): Tab | undefined {
  return window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .find(({ input }) => {
      if (input instanceof TabInputTextDiff) return input.modified.toString() === uri;
      return input instanceof TabInputText && input.uri.toString() === uri;
    });
}
