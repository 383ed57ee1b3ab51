// A file that is opened, dropped or pasted. The server finds its text, which then is the question like any other.

import { $ } from "./dom.js";
import { ask, say } from "./server.js";

const canvas = $("#picture");
const WIDEST_PICTURE = 1600;

async function showPicture(file) {
  const picture = await createImageBitmap(file).catch(() => null); // a scanned PDF is no bitmap
  const scale = picture ? Math.min(1, WIDEST_PICTURE / picture.width) : 0;
  Object.assign(canvas, { width: scale && picture.width * scale, height: scale && picture.height * scale });
  if (picture) canvas.getContext("2d").drawImage(picture, 0, 0, canvas.width, canvas.height);
}

// The JSON of a game with an unknown, or with ranks, has only a script.
async function savedScript(file) {
  try {
    const { reading } = JSON.parse(await file.text());
    return !reading.game && /^(unknown|ranks)\b/m.test(reading.script) && reading.script;
  } catch {
    return null;
  }
}

// `open(text, pictured)` is called with what a file holds.
export function watchFiles(open) {
  let latest = null;

  async function read(file) {
    latest?.abort();
    const control = (latest = new AbortController());
    try {
      const script = /\.json$/i.test(file.name) && (await savedScript(file));
      const reading = script ? { script } : await ask(`api/v1/read-file?name=${encodeURIComponent(file.name)}`, file, control);
      const text = reading.text?.trim() ? reading.text : reading.script;
      if (!text) throw new Error(`${reading.problems[0].message} ${reading.problems[0].suggestion}`);
      if (reading.recognised) await showPicture(file);
      open(text.replace(/\r\n?/g, "\n"), Boolean(reading.recognised));
    } catch (error) {
      if (control === latest) say(`${file.name}: ${error.message}`, { fault: true });
    }
  }

  $("#file").addEventListener("change", ({ target }) => {
    if (target.files.length) read(target.files[0]);
    target.value = "";
  });
  // A spreadsheet puts a picture of its cells on the clipboard beside their text, which is the better of the two.
  addEventListener("paste", (event) => {
    const [file] = event.clipboardData.files;
    const text = event.clipboardData.getData("text/plain").trim();
    if (!file || (text && text !== file.name)) return;
    event.preventDefault();
    read(file);
  });
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop" && event.dataTransfer.files.length) read(event.dataTransfer.files[0]);
    });
  }
}
