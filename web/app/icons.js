// Paths for `icon`.

export const ICONS = {
  back: "M19 12H5m6-6-6 6 6 6",
  next: "M5 12h14m-6-6 6 6-6 6",
  up: "m6 15 6-6 6 6",
  down: "m6 9 6 6 6-6",
  right: "m5 13 4.5 4.5L19 7",
  wrong: "M6 6l12 12M18 6 6 18",
  nearly: "M4 13c2.5-5 5.5-5 8-1s5.5 4 8-1",
  hint: "M9 18h6m-5 3h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  trace: "M4 5h10M8 10h12M12 15h8M8 20h7",
  step: "M6 5v14l9-7zM19 5v14",
  undo: "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h3",
  grip: "M9 6v.1M15 6v.1M9 12v.1M15 12v.1M9 18v.1M15 18v.1",
  save: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  open: "M12 15V4M7 9l5-5 5 5M5 20h14",
  present: "M3 4h18M5 4v11h14V4M12 15v3m-4 3 4-3 4 3",
  menu: "M4 7h16M4 12h16M4 17h16",
  theme: "M12 3a9 9 0 1 0 9 9 7 7 0 0 1-9-9z",
};
