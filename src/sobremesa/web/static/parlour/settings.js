/** The settings page: backups, forgetting a name, checking a record, and the data folder. */

import { download, Refusal, request } from "../shared/api.js";
import { boot as page } from "../shared/boot.js";
import { byId, el, fill, onSubmit, setText } from "../shared/dom.js";
import { _, ngettext } from "../shared/i18n.js";
import { confirmed } from "../shared/notices.js";
import { changeName, ownName } from "../shared/seats.js";
import { LONG_JOB_MS, moment, restore } from "./restoring.js";
import { listAgain } from "./stored.js";

const boot = /** @type {typeof page & import("#types/parlour").SettingsBoot} */ (page);

/** @type {Set<string>} The status lines whose job is under way. */
const busy = new Set();

/**
 * Run a job, once at a time, and keep its status line saying how it is going or why it failed.
 * @param {string} id
 * @param {string} waiting
 * @param {() => Promise<string | undefined>} job It returns what to say at its end.
 */
async function report(id, waiting, job) {
  if (busy.has(id)) return;
  const say = (text = "") => {
    setText(byId(id), text);
    byId(id).classList.toggle("notice", text !== "");
  };
  busy.add(id);
  say(waiting);
  try {
    say(await job());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    say(error.message);
  } finally {
    busy.delete(id);
  }
}

/**
 * Make a button ask for a file.
 * @param {string} button
 * @param {string} input
 * @param {(file: File) => unknown} onChosen
 */
function chooseFile(button, input, onChosen) {
  const chooser = byId(input, HTMLInputElement);
  byId(button).onclick = () => chooser.click();
  chooser.onchange = () => {
    const file = chooser.files?.[0];
    chooser.value = ""; // The same file may be chosen again.
    if (file) onChosen(file);
  };
}

/**
 * @param {string} question
 * @param {File | string} backup
 */
async function askToRestore(question, backup) {
  const warning = [
    _(
      "Las mesas y el historial quedarán como estaban en esa copia, también para quien esté jugando.",
    ),
    _("Lo que hay ahora no se borra: queda aquí como otra copia, por si quieres volver."),
  ];
  if (await confirmed(question, warning, _("Restaurar"))) {
    report("restore-state", _("Recuperando las partidas…"), () => restore(backup));
  }
}

/** @param {import("#types/parlour").KeptBackup} backup */
function backupLine({ name, made, kind }) {
  const when = moment(made);
  const onclick = () => askToRestore(_("¿Restaurar la copia del {when}?", { when }), name);
  const words = el("span", {}, el("b", {}, when), el("small", {}, kind));
  const action = el("span", { class: "tag" }, _("Restaurar"));
  return el("li", {}, el("button", { type: "button", onclick }, words, action));
}

/**
 * Say what forgetting a name will erase, and what it will not.
 * @param {import("#types/parlour").Traces} traces
 */
function consequences({ spellings, tables, similar, files, backups }) {
  const as = { names: spellings.join(" / ") };
  return [
    tables
      ? ngettext(
          "Está en {count} mesa, como {names}.",
          "Está en {count} mesas, como {names}.",
          tables,
          as,
        )
      : _("Ese nombre no está en ninguna mesa."),
    similar.length > 0 &&
      _("No se borran estos, que se parecen: {names}.", { names: similar.join(" / ") }),
    ...files.map((path) => _("Se borrará {path}, que lo contiene.", { path })),
    backups > 0 && _("Se borrará también de las copias que guarda Sobremesa."),
    _("Las copias y los archivos de fuera de la carpeta de datos no cambian."),
    _("No se puede deshacer."),
  ];
}

onSubmit(byId("forget"), () =>
  report("forget-state", "", async () => {
    const field = byId("forgotten", HTMLInputElement);
    const options = { body: { name: field.value }, timeout: LONG_JOB_MS };
    /** @type {import("#types/parlour").Traces} */
    const traces = await request("/api/forget/traces", options);
    const title = _("¿Borrar el nombre «{name}»?", { name: field.value.trim() });
    if (!(await confirmed(title, consequences(traces), _("Borrar el nombre")))) return;
    setText(byId("forget-state"), `${_("Borrando")}…`);
    const { tables, damaged } = await request("/api/forget", options);
    if (traces.spellings.includes(ownName().trim())) changeName("");
    field.value = "";
    listAgain();
    const done = tables
      ? ngettext("Nombre borrado de {count} mesa.", "Nombre borrado de {count} mesas.", tables)
      : _("Ese nombre ya no está en la carpeta de datos.");
    const lost = _("Copias dañadas que podían contenerlo, y se han borrado: {count}.", {
      count: damaged,
    });
    return damaged ? `${done}\n${lost}` : done;
  }),
);

byId("back-up").onclick = () =>
  report("back-up-state", `${_("Copiando")}…`, async () => {
    await download("/api/backups/download", { body: {}, timeout: LONG_JOB_MS });
    return _("La copia está en las descargas del navegador.");
  });

chooseFile("choose-backup", "backup-file", (file) =>
  askToRestore(_("¿Restaurar «{name}»?", { name: file.name }), file),
);

chooseFile("choose-record", "record-file", (body) =>
  report("verify-state", "", async () => {
    const fingerprint = byId("fingerprint", HTMLInputElement).value.trim();
    const query = new URLSearchParams(fingerprint ? { fingerprint } : {});
    return (await request(`/api/verify?${query}`, { body })).join("\n");
  }),
);

byId("show-folder").onclick = () => request("/api/folder", { body: {} });
fill(byId("backups"), ...boot.backups.map(backupLine));
// A link may name the panel to open.
document.getElementById(location.hash.slice(1))?.setAttribute("open", "");
