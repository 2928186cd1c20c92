/** The panel's markup. Nothing from a document is put in it: the script sets all that as text. */

import type { Uri, Webview } from "vscode";
import { webviewPage } from "../webviewPage";

const BODY = `
  <p id="notice" role="status"></p>
  <main id="puzzle" hidden>
    <header>
      <div id="heading">
        <h1 id="title"></h1>
        <span id="facts" class="quiet"></span>
        <span id="status" role="status"></span>
      </div>
      <div id="actions">
        <button id="fill" class="primary" hidden></button>
        <button id="refill" title="Replace the board with another that holds the listed words" hidden></button>
        <button id="roll" title="Write a random board, which need not hold the listed words" hidden></button>
        <button id="export" title="Save a PDF or a sheet to print, a page to play or a picture">Export…</button>
      </div>
    </header>
    <div id="play">
      <section id="table" aria-label="Board">
        <div id="viewport">
          <div id="tray" role="grid" tabindex="0" aria-label="Tiles" aria-describedby="keys" aria-multiselectable="true">
            <svg id="links" aria-hidden="true"></svg>
            <div id="dice" role="rowgroup"></div>
            <svg id="arrows" aria-hidden="true"></svg>
          </div>
        </div>
        <div id="caption">
          <p aria-live="polite"><strong id="word"></strong> <span id="verdict"></span></p>
          <button id="best" title="Show the path that scores most" hidden>Best path</button>
          <button id="trace" title="Watch the search for this word" hidden>Trace</button>
          <button id="move" hidden></button>
        </div>
        <div id="notes" aria-live="polite" hidden>
          <p id="clue"></p>
          <p id="detail"></p>
          <p id="definition"></p>
        </div>
        <div id="player" role="group" aria-label="Trace" hidden>
          <button id="back">Back</button>
          <button id="run" class="primary">Play</button>
          <button id="step">Step</button>
          <button id="skip" title="Go to the next word that is found">Next word</button>
          <input id="scrubber" type="range" min="1" aria-label="Step">
          <span id="progress" class="quiet"></span>
          <button id="close">Close</button>
          <label id="ordering" class="quiet" title="Compass directions, each of the board's once. Press Enter to trace again.">
            Order of neighbours
            <input id="directions" type="text" placeholder="row by row, or type e s w n" spellcheck="false">
          </label>
        </div>
        <p id="destination" class="quiet">Drag across the tiles to spell a word. It is added to <strong id="list"></strong>.</p>
        <p id="keys" class="quiet">Arrows move, Space takes a tile, Enter adds the word, Escape starts again.</p>
      </section>
      <div id="side">
        <ul id="problems" aria-label="Problems"></ul>
        <section id="solution" aria-label="Words">
          <div id="tiling" hidden>
            <div id="legend" role="group" aria-label="The words of the tiling"></div>
            <p id="fit" role="status"></p>
          </div>
          <div class="bar">
            <h2 id="totals" aria-live="polite"></h2>
            <button id="reveal" hidden>Show words</button>
            <button id="trace-all" title="Watch the trie search for every word">Trace all</button>
            <label id="shading"><input id="shade" type="checkbox"> Shade tiles by use</label>
          </div>
          <div id="finder" class="bar">
            <input id="filter" type="text" placeholder="Filter" aria-label="Filter the words" spellcheck="false">
            <select id="kind" aria-label="Kind of word" hidden>
              <option value="all">All words</option>
              <option value="required">Required</option>
              <option value="bonus">Bonus</option>
            </select>
            <select id="order" aria-label="Order">
              <option value="points">Best first</option>
              <option value="alphabet">A to Z</option>
            </select>
          </div>
          <p id="matches" class="quiet" role="status"></p>
          <ul id="words" role="listbox" tabindex="0" aria-label="Words on the board"></ul>
        </section>
      </div>
    </div>
  </main>`;

export function page(webview: Webview, assets: Uri): string {
  return webviewPage(webview, assets, "panel", "Board", BODY);
}
