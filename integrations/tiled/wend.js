// Checks a map with wend when it is saved, and lists the findings in Tiled's Issues view.
// Copy this file to Tiled's extensions folder. docs/level-guide.md says more.

/**
 * @typedef {{file: string, x?: number, y?: number, id?: string}} Spot
 * @typedef {{text: string, isFlaw: boolean, spots: Spot[]}} Remark
 * @typedef {object} Finding
 * @property {string} code
 * @property {string} message
 * @property {boolean} denied
 * @property {Spot[]} sources
 * @property {string} [accepted]
 * @property {string} [follows_from]
 */

// All extensions share one global scope.
(function () {
  const PROGRAM = "wend"; // or its whole path, if it is not on the PATH
  const OPTIONS = ["--time-limit", "5"]; // Tiled waits for the answer
  const LEGEND_NAMES = ["wend.toml", "legend.toml"];

  /** @type {Map<string, string[]>} what was last listed for each map */
  const listed = new Map();

  /**
   * The map's property `legend`, or else the nearest file of a usual name.
   * @param {TileMap} map
   */
  function legendOf(map) {
    let folder = FileInfo.path(map.fileName);
    const named = /** @type {string | FilePath | undefined} */ (map.property("legend"));
    if (named) {
      const path = typeof named === "string" ? named : pathOfUrl(String(named.url));
      return FileInfo.isAbsolutePath(path) ? path : FileInfo.joinPaths(folder, path);
    }
    for (let below = ""; folder !== below; below = folder, folder = FileInfo.path(folder)) {
      const paths = LEGEND_NAMES.map((name) => FileInfo.joinPaths(folder, name));
      const found = paths.find((path) => File.exists(path));
      if (found) return found;
    }
    return undefined;
  }

  /** @param {string} url */
  function pathOfUrl(url) {
    if (!url.startsWith("file://")) return url;
    return decodeURIComponent(url.slice("file://".length)).replace(/^\/(\w:)/, "$1");
  }

  /**
   * @param {Layer[]} layers
   * @returns {MapObject[]}
   */
  function objectsIn(layers) {
    /** @type {MapObject[]} */
    let objects = [];
    for (const layer of layers) {
      if (layer.isObjectLayer) objects = objects.concat(/** @type {ObjectGroup} */ (layer).objects);
      if (layer.isGroupLayer) {
        objects = objects.concat(objectsIn(layersOf(/** @type {GroupLayer} */ (layer))));
      }
    }
    return objects;
  }

  /** @param {TileMap | GroupLayer} parent */
  function layersOf(parent) {
    const layers = [];
    for (let index = 0; index < parent.layerCount; index++) layers.push(parent.layerAt(index));
    return layers;
  }

  /**
   * Opens the map of the first spot, and selects the objects, or else the cell.
   * @param {Spot[]} spots
   */
  function select(spots) {
    const first = spots[0];
    if (!first || first.file.endsWith(".toml")) return;
    const asset = tiled.open(first.file);
    if (!asset || !asset.isTileMap) return;
    const map = /** @type {TileMap} */ (asset);
    const ids = spots.filter((spot) => spot.file === first.file).map((spot) => Number(spot.id));
    const objects = objectsIn(layersOf(map)).filter((object) => ids.includes(object.id));
    const view = tiled.mapEditor.currentMapView;
    if (objects.length > 0) {
      if (objects[0].layer) map.currentLayer = objects[0].layer;
      map.selectedObjects = objects;
      view.centerOn(objects[0].x, objects[0].y);
    } else if (first.x !== undefined && first.y !== undefined) {
      map.selectedArea.set(Qt.rect(first.x, first.y, 1, 1));
      view.centerOn((first.x + 0.5) * map.tileWidth, (first.y + 0.5) * map.tileHeight);
    }
  }

  /**
   * An error begins with its file, and names the object that it is about.
   * @param {string} message
   * @returns {Remark}
   */
  function remarkOnError(message) {
    const file = /^(.+?):\d+:\d+: /.exec(message);
    const id = /\(id (\d+)/.exec(message);
    return { text: message, isFlaw: true, spots: file && id ? [{ file: file[1], id: id[1] }] : [] };
  }

  /**
   * @param {{message?: string, reason?: string, findings?: Finding[]}} result
   * @returns {Remark[]}
   */
  function remarksOn(result) {
    if (!result.findings) return [remarkOnError(result.message || String(result.reason))];
    return result.findings
      .filter((finding) => finding.denied || !(finding.accepted || finding.follows_from))
      .map((finding) => ({
        text: `[${finding.code}] ${finding.message}`,
        isFlaw: finding.denied,
        spots: finding.sources,
      }));
  }

  /**
   * @param {string} file
   * @param {string} legend
   * @returns {Remark[]}
   */
  function explain(file, legend) {
    const process = new Process();
    process.codec = "UTF-8";
    process.exec(PROGRAM, ["explain", file, "--legend", legend, "--json"].concat(OPTIONS), false);
    const lines = process.readStdOut().split("\n").filter(Boolean);
    const notes = process.readStdErr().trim();
    process.close();
    if (notes) tiled.log(notes);
    if (lines.length === 0) {
      return [remarkOnError(notes || `cannot run ${PROGRAM}; put it on the PATH`)];
    }
    /** @type {Remark[]} */
    let remarks = [];
    for (const result of lines.map((line) => JSON.parse(line))) {
      if (result.summary) tiled.log(`wend: ${result.file}: ${result.status}: ${result.summary}`);
      remarks = remarks.concat(remarksOn(result));
    }
    return remarks;
  }

  /** @param {Asset} asset */
  function check(asset) {
    const legend = asset.isTileMap && legendOf(/** @type {TileMap} */ (asset));
    if (!legend) return;
    const lead = `wend: ${FileInfo.fileName(asset.fileName)}: `;
    const remarks = explain(asset.fileName, legend);
    const texts = remarks.map((remark) => remark.text);
    // An extension cannot take an issue off the list.
    const gone = (listed.get(asset.fileName) || []).filter((text) => !texts.includes(text));
    if (gone.length > 0) {
      const left = texts.length === 0 ? "no finding is left" : "some findings above are mended";
      tiled.warn(`${lead}${left}; press Clear to drop the old ones`, () => {});
    }
    listed.set(asset.fileName, texts);
    for (const remark of remarks) {
      tiled[remark.isFlaw ? "error" : "warn"](lead + remark.text, () => select(remark.spots));
    }
  }

  tiled.assetSaved.connect(check);
})();
