/** The language client, and requests to whichever server it is talking to now. */

import {
  type CancellationToken,
  EventEmitter,
  type LogOutputChannel,
  type Position,
  type TextDocument,
  type Uri,
  workspace,
} from "vscode";
import {
  CodeLensRequest,
  DidChangeConfigurationNotification,
  ExecuteCommandRequest,
  type Middleware,
  State,
  type StaticFeature,
} from "vscode-languageclient/node";
import type { Answers, Choices, Game, Language, NewPuzzle } from "../newPuzzle/messages";
import type { Commands, ExportResult, LocateResult, Methods, Params } from "../protocol";
import { Client } from "./client";

/** The server sends `boggle/answersChanged` only to a client that declares it. */
const ANSWERS_CHANGED_FEATURE: StaticFeature = {
  fillClientCapabilities(capabilities) {
    capabilities.experimental = { ...(capabilities.experimental as object), boggle: { answersChanged: true } };
  },
  getState: () => ({ kind: "static" }),
  initialize: () => undefined,
  clear: () => undefined,
};

export class Connection {
  private client: Client | undefined;
  private readonly changed = new EventEmitter<State>();
  private readonly answersChanged = new EventEmitter<Uri>();

  /** Also fires when the client restarts a server that crashed. */
  readonly onDidChangeState = this.changed.event;

  /** Fires with a document whose answers changed without an edit, as when its word list changed on disk. */
  readonly onDidChangeAnswers = this.answersChanged.event;

  constructor(
    private readonly log: LogOutputChannel,
    private readonly middleware: Middleware,
  ) {}

  async start(program: string): Promise<void> {
    const client = new Client(program, {
      documentSelector: [{ language: "boggle" }],
      outputChannel: this.log,
      middleware: this.middleware,
      // Sent up front, so that the first lens gives away no totals.
      initializationOptions: () => workspace.getConfiguration().get("boggle"),
    });
    this.client = client;
    client.onDidChangeState(({ newState }) => {
      if (this.client === client) this.changed.fire(newState);
    });
    client.registerFeature(ANSWERS_CHANGED_FEATURE);
    client.onNotification("boggle/answersChanged", ({ textDocument }: { textDocument: { uri: string } }) =>
      this.answersChanged.fire(client.protocol2CodeConverter.asUri(textDocument.uri)),
    );
    await client.start();
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    if (client?.state !== State.Running) return;
    await client.dispose().catch((error: unknown) => this.log.warn("The server did not stop in good order.", error));
  }

  /** The server then asks for the settings that it wants. */
  async announceSettings(): Promise<void> {
    if (this.client?.state !== State.Running) return;
    await this.client.sendNotification(DidChangeConfigurationNotification.type, { settings: {} });
  }

  /** Has VS Code ask for the document's lenses again. */
  refreshLenses(document: TextDocument): void {
    if (this.client?.state !== State.Running) return;
    this.client.getFeature(CodeLensRequest.method).getProvider(document)?.onDidChangeCodeLensEmitter.fire();
  }

  async locate(document: TextDocument, { line, character }: Position): Promise<LocateResult> {
    const params = { textDocument: { uri: this.uriOf(document) }, position: { line, character } };
    return this.running.sendRequest("boggle/locate", params);
  }

  async ask(method: keyof Methods, document: TextDocument, params: object, token: CancellationToken): Promise<unknown> {
    return this.running.sendRequest(method, { ...params, textDocument: { uri: this.uriOf(document) } }, token);
  }

  async export(
    document: TextDocument,
    params: Params<"boggle/export">,
    token: CancellationToken,
  ): Promise<ExportResult> {
    return this.running.sendRequest("boggle/export", { ...params, textDocument: { uri: this.uriOf(document) } }, token);
  }

  async execute(command: keyof Commands, document: TextDocument, params: object): Promise<unknown> {
    const argument = { ...params, uri: this.uriOf(document) };
    return this.running.sendRequest(ExecuteCommandRequest.type, { command, arguments: [argument] });
  }

  /** The games and the languages that a new puzzle can have. The first of each is the default. */
  async choices(): Promise<Choices> {
    const list = <T>(command: string): Promise<T[]> =>
      this.running.sendRequest(ExecuteCommandRequest.method, { command });
    return { games: await list<Game>("boggle.games"), languages: await list<Language>("boggle.languages") };
  }

  async newPuzzle(answers: Answers, token: CancellationToken): Promise<NewPuzzle> {
    const params = { command: "boggle.newPuzzle", arguments: [answers] };
    return this.running.sendRequest(ExecuteCommandRequest.method, params, token);
  }

  private uriOf(document: TextDocument): string {
    return this.running.code2ProtocolConverter.asUri(document.uri);
  }

  private get running(): Client {
    // While it is starting, the client holds requests back itself.
    if (this.client?.state === State.Running || this.client?.state === State.Starting) return this.client;
    throw new Error("The Boggle server is not running. Run “Boggle: Restart the server”.");
  }
}
