// The site. Its address says which of library, game and studio is on show, so Back and reload work.

import {
  baseName,
  downloadSaves,
  importSaves,
  messageOf,
  Player,
  type CartFile,
  type PlayerOptions,
} from "../player/index.ts";
import { findGame, type Game } from "./games.ts";
import { addFolder, checksum, examine } from "./intake.ts";
import { Library } from "./library.ts";
import { cardAddress, LibraryScreen } from "./library_screen.ts";
import { readDrop, readFile } from "./local_files.ts";
import { workOffline } from "./offline.ts";
import { clearMessages, onDrop, onPick, part, say } from "./page.ts";
import { editedCart, Studio } from "./studio/studio.ts";

/** The state of a history entry that follows the library's. */
const FROM_LIBRARY = "from the library";
const LIBRARY_TITLE = document.title;

const library = new Library(() => {
  say({
    text: "This browser refuses to store carts, so they will be gone when the page closes.",
    kind: "lasting",
  });
});
const screen = new LibraryScreen(library, open);
let playing: { player: Player; studio: Studio; address: string; libraryScroll: number } | undefined;
/** Changes of screen happen one at a time. */
let lastChange = Promise.resolve();

function complain(error: unknown): void {
  say({ text: messageOf(error), kind: "problem" });
}

function showPlayer(title: string, options: PlayerOptions): void {
  const libraryScroll = scrollY;
  document.title = title;
  document.documentElement.classList.add("playing");
  const studio = new Studio(options.carts);
  const player = new Player(part("game"), {
    ...options,
    ownsPage: true,
    onQuit: leaveGame,
    attach: studio.attach,
  });
  playing = { player, studio, address: location.search, libraryScroll };
}

function play({ folder, card }: Game, autostart: boolean): void {
  const first = folder.files.filter(({ name }) => name === card.name);
  showPlayer(card.title, {
    carts: [...first, ...folder.files.filter(({ name }) => name !== card.name)],
    // Two carts of one name must not get each other's cstore() data.
    storageName: `${checksum(first)}-${baseName(card.name)}`,
    autostart,
  });
}

async function followAddress(autostart: boolean): Promise<void> {
  const left = playing;
  playing = undefined;
  await left?.player.destroy();
  const query = new URLSearchParams(location.search);
  const edits = editedCart(query);
  if (edits !== undefined) {
    showPlayer(LIBRARY_TITLE, { carts: [], edits, autostart: true });
    return;
  }
  try {
    const game = await findGame(library, query);
    if (game) {
      play(game, autostart);
      return;
    }
  } catch (error) {
    complain(error);
    history.replaceState(null, "", location.pathname);
  }
  await screen.showOwn();
  document.title = LIBRARY_TITLE;
  document.documentElement.classList.remove("playing");
  if (!left) return;
  scrollTo(0, left.libraryScroll);
  screen.focus(left.address);
}

function changeScreen(autostart = false): void {
  lastChange = lastChange.then(() => followAddress(autostart)).catch(complain);
}

function open(address: string): void {
  // A double click must not leave two entries to go back through.
  if (location.search === address && !playing) return;
  clearMessages();
  if (playing) history.replaceState(history.state, "", address);
  else history.pushState(FROM_LIBRARY, "", address);
  changeScreen(true);
}

function leaveGame(): void {
  const isFromLibrary = history.state === FROM_LIBRARY;
  history.replaceState(null, "", isFromLibrary ? location.href : location.pathname);
  if (isFromLibrary) history.back();
  else changeScreen();
}

async function takeFiles(reading: Promise<CartFile[]>): Promise<void> {
  clearMessages();
  const { folder, problems } = await examine(await reading);
  if (problems.length > 0) complain(problems.join("\n\n"));
  const [card, ...others] = folder.cards;
  if (!card) {
    if (problems.length === 0) complain("There is no .p8, .p8.png or .p8.rom cart in that.");
    return;
  }
  const kept = await addFolder(library, folder);
  if (others.length === 0 && problems.length === 0) {
    open(cardAddress(kept, card));
    return;
  }
  const added =
    others.length > 0 ? `${others.length + 1} carts, which can load each other` : card.title;
  say({ text: `Added ${added}.` });
  if (playing) leaveGame();
  else changeScreen();
}

history.scrollRestoration = "manual";
window.addEventListener("popstate", () => changeScreen());
onPick("open", (files) => {
  takeFiles(Promise.all(files.map((file) => readFile(file)))).catch(complain);
});
onDrop((dropped) => {
  const studio = playing?.studio;
  const reading = readDrop(dropped);
  (studio?.isOpen ? reading.then((files) => studio.drop(files)) : takeFiles(reading)).catch(
    complain,
  );
});
part("studio").addEventListener("click", () => open("?edit"));
onPick("import-saves", (files) => {
  importSaves(files).then((text) => say({ text }), complain);
});
part("download-saves").addEventListener("click", () => {
  downloadSaves().catch(complain);
});
changeScreen();
screen.showBundled().catch(complain);
// There is no service worker over plain HTTP or where storage is refused. The site works without.
workOffline().catch(() => undefined);
