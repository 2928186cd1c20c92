/** A language client that fails quietly, and only once, when its server cannot start. */

import { CloseAction, type ErrorHandler, LanguageClient, type LanguageClientOptions } from "vscode-languageclient/node";

/** The library would try five times, with several messages each time, and none of them gives the cause. */
export class Client extends LanguageClient {
  private hasRun = false;

  constructor(program: string, options: LanguageClientOptions) {
    const server = { command: program, args: ["--stdio"] };
    super("boggle", "Boggle", server, { ...options, initializationFailedHandler: () => false });
  }

  override async start(): Promise<void> {
    await super.start();
    this.hasRun = true;
  }

  override error(message: string, data?: unknown, showNotification?: boolean | "force"): void {
    super.error(message, data, this.hasRun ? showNotification : false);
  }

  override createDefaultErrorHandler(maxRestartCount?: number): ErrorHandler {
    const usual = super.createDefaultErrorHandler(maxRestartCount);
    return {
      error: (...args) => usual.error(...args),
      closed: () => (this.hasRun ? usual.closed() : { action: CloseAction.DoNotRestart }),
    };
  }
}
