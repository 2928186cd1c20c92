import { window } from "vscode";

/** The message may quote a file or a program, and a notification would turn `[text](command:…)` into a link. */
export function showFailure(message: string, ...choices: string[]): Thenable<string | undefined> {
  return window.showErrorMessage(message.replaceAll("](", "] ("), ...choices);
}
