import { window } from "vscode";

/** A message may quote a file or a program, and a notification would turn `[text](command:…)` into a link. */
export function withoutLinks(message: string): string {
  return message.replaceAll("](", "] (");
}

export function showFailure(message: string, ...choices: string[]): Thenable<string | undefined> {
  return window.showErrorMessage(withoutLinks(message), ...choices);
}
