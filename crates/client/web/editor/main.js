// The editor's page: which draft of which variant is open, and where it can be taken.

import { Problem } from "../api.js";
import { button, fill, make, part, prose } from "../dom.js";
import { addressOf, openForm, saveFile } from "../handover.js";
import { askLobby } from "../lobby/access.js";
import { fieldFor } from "../lobby/fields.js";
import { onDrop } from "../lobby/files.js";
import { sentence, titled } from "../wording.js";
import { readAddress, showAddress } from "./address.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { copyLink, readFile } from "./files.js";
import { listenToShortcuts } from "./shortcuts.js";

/** @import { Variant } from "wire" */
/** @import { Start } from "../handover.js" */

/** @param {unknown} error */
const causeOf = (error) => (error instanceof Error ? error.message : Problem.from(error).message);

class Page {
  editor = new Editor();
  /** @type {Map<string | null, Draft>} By the option whose file each is. */
  #drafts = new Map();
  /** @type {WeakMap<Draft, string>} The name of the file that each was opened from. */
  #names = new WeakMap();

  /** @param {Variant} variant @param {Start} address */
  constructor(variant, address) {
    this.variant = variant;
    this.address = address;
    this.files = variant.options.filter(({ kind }) => kind.type === "file");
    document.title = `${variant.title} · Editor · Strata`;
    fill(part("title", HTMLElement), variant.title);
    listenToShortcuts(this.editor);
    this.#showOptions();
    this.#listenToButtons();
    this.#open(this.files.find(({ name }) => name === address.file)?.name ?? null);
  }

  get #draft() {
    const { address, editor } = this;
    const file = address.file ?? null;
    const known = this.#drafts.get(file);
    if (known) return known;
    const text = file ? address.options[file] : address.position;
    const draft = new Draft(
      address.variant,
      () => address.options,
      file,
      typeof text === "string" ? text : null,
    );
    draft.onrefusal = ({ message }) => editor.tell(message, true);
    draft.onchange = (change) => {
      if (!file) address.position = draft.text;
      else this.#setOption(file, draft.text ?? undefined);
      if (!draft.isBusy) showAddress(address);
      if (draft !== this.#draft) return;
      editor.show(change);
      const isSound = draft.view?.faults.length === 0;
      for (const id of ["play", "analyse"]) part(id, HTMLButtonElement).disabled = !isSound;
    };
    this.#drafts.set(file, draft);
    return draft;
  }

  /** @param {string | null} file */
  #open(file) {
    this.address.file = file;
    const tabs = [null, ...this.files.map(({ name }) => name)].map((name) => {
      const tab = button(titled(name ?? "position"), () => this.#open(name), "quiet");
      return Object.assign(tab, { ariaPressed: String(name === file) });
    });
    fill(part("subjects", HTMLElement), ...(tabs.length > 1 ? tabs : []));
    const kind = this.files.find(({ name }) => name === file)?.kind;
    this.editor.open(this.#draft, kind?.type === "file" ? kind.values : []);
  }

  /** @type {(name: string, value: unknown) => void} */
  #setOption(name, value) {
    const usual = this.variant.options.find((option) => option.name === name)?.value;
    if (value === undefined || JSON.stringify(value) === JSON.stringify(usual))
      delete this.address.options[name];
    else this.address.options[name] = value;
  }

  #showOptions() {
    const { options } = this.address;
    const others = this.variant.options.filter((option) => !this.files.includes(option));
    const labels = others.map((option) => {
      const { label, read } = fieldFor({
        ...option,
        value: option.name in options ? options[option.name] : option.value,
      });
      label.onchange = () => {
        this.#setOption(option.name, read());
        this.editor.change({});
      };
      return label;
    });
    const details = part("options", HTMLDetailsElement);
    details.append(...labels);
    details.hidden = !labels.length;
  }

  #listenToButtons() {
    const [{ editor, variant }, input] = [this, part("file", HTMLInputElement)];
    /** Each waits for the changes before it. @type {(id: string, act: (draft: Draft) => unknown) => void} */
    const on = (id, act) => {
      part(id, HTMLButtonElement).onclick = () =>
        this.#draft.settled.then(() => act(this.#draft)).catch((error) => editor.tell(causeOf(error), true));
    };
    /** @type {(go: (start: Start) => void) => (draft: Draft) => void} */
    const ifSound =
      (go) =>
      ({ file, view }) => {
        if (view?.faults.length === 0) go({ ...this.address, position: file ? null : view.text, file: null });
      };
    on("play", ifSound(openForm));
    on(
      "analyse",
      ifSound((start) => location.assign(addressOf("analysis", start))),
    );
    part("analyse", HTMLButtonElement).hidden = variant.secrets;
    on("save", (draft) => {
      const text = draft.view?.text ?? draft.text ?? "";
      saveFile(new Blob([text.endsWith("\n") ? text : `${text}\n`]), this.#fileName(draft, text));
    });
    on("picture", async (draft) =>
      saveFile(await draft.ask("draft/svg"), `${variant.id}-${draft.file ?? "position"}.svg`),
    );
    on(
      "link",
      async () => (await copyLink(addressOf("editor", this.address))) && editor.tell("the link is copied"),
    );

    /** @param {File} file */
    const open = async (file) => {
      try {
        editor.change({ text: await readFile(file) });
        this.#names.set(this.#draft, file.name);
      } catch (error) {
        editor.tell(`could not open ${file.name}: ${causeOf(error)}`, true);
      }
    };
    part("open", HTMLButtonElement).onclick = () => input.click();
    input.onchange = async () => {
      for (const file of input.files ?? []) await open(file);
      input.value = "";
    };
    onDrop(open);
  }

  /** @type {(draft: Draft, text: string) => string} */
  #fileName(draft, text) {
    const { file } = draft;
    const isToml = /^\[.+\]\s*(#.*)?$/m.test(text) || /^\w+ = ["[]/m.test(text);
    const usual = file ? (isToml ? `-${file}.toml` : `.${file}`) : "-position.txt";
    return this.#names.get(draft) ?? this.variant.id + usual;
  }
}

try {
  const address = readAddress();
  /** @type {{ variants: Variant[] }} */
  const { variants } = await askLobby("variants");
  const variant = address.variant ? variants.find(({ id }) => id === address.variant) : variants[0];
  if (!variant) throw new Error(`this server has no variant \`${address.variant}\``);
  part("editor", HTMLElement).hidden = false;
  new Page(variant, { ...address, variant: variant.id });
} catch (error) {
  const lobby = make("a", { href: "./" }, "Go to the lobby");
  fill(part("trouble", HTMLElement), ...prose(sentence(causeOf(error))), " ", lobby);
}
