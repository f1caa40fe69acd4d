// The colours of what lies on a chart. They are bright, since they lie on sea, grass and fog alike.

/** @type {Record<string, string>} Each is red, green and blue. */
export const TONES = { recent: "250 226 80", threat: "255 160 50", alarm: "255 92 84", note: "140 240 255" };

export const CHART = {
  /** What is picked, ordered or pointed at. */
  attention: "#ffe14a",
  cargo: "#f5b942",
  air: "#f2f8ff",
  site: "#efe9d8",
};
