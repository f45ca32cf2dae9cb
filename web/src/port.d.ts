// The messages between the page and the game, as src/ui/port and src/platform/web define them.

export type Bytes = Uint8Array<ArrayBuffer>;
export type Rect = Record<"x" | "y" | "w" | "h", number>;
export type PointerPhase = "down" | "moved" | "up" | "cancelled";
export type FilePurpose = "open" | "images" | "backup";

export interface NamedFile {
  name: string;
  bytes: Bytes;
}

/** `ui::Event`. Lengths are in physical pixels. */
export type GameEvent =
  | {
      type: "key";
      data: {
        key: string;
        position: string | null;
        modifiers: Record<"control" | "shift" | "alt", boolean>;
        repeat: boolean;
      };
    }
  | {
      type: "pointer";
      data: { pointer: "mouse" | { touch: number }; phase: PointerPhase; at: Record<"x" | "y", number> };
    }
  | { type: "gamepad"; data: GamepadState }
  | { type: "environment"; data: Environment }
  | { type: "paused" | "skinsChanged" }
  | { type: "skinDownload"; data: { name: string; download: SkinDownload } }
  | { type: "files"; data: { purpose: FilePurpose; files: NamedFile[] } }
  | { type: "assetFetched"; data: { name: string; result: { Ok: Bytes } | { Err: string } } }
  | { type: "typed" | "pasted" | "saved" | "storageFailed"; data: string }
  | { type: "failed"; data: Failure }
  | {
      type: "wheel" | "activate" | "reveal" | "scrollTo" | "move" | "soundFailed" | "textEntryEnded";
      data: number;
    }
  | { type: "textChanged"; data: { session: number; text: string; cursor: number } }
  | { type: "adjust"; data: [id: number, step: number] };

export type Failure =
  "filesTooLarge" | "noCopy" | "noPaste" | { unreadable: [file: string, cause: string] } | { system: string };

export type GamepadButton =
  "left" | "right" | "up" | "down" | "select" | "back" | "undo" | "redo" | "hint" | "menu";

export interface GamepadState {
  id: number;
  buttons: GamepadButton[];
  stick: [x: number, y: number];
}

export type SkinDownload =
  | { type: "slow" | "absent" | "failed" }
  | { type: "done"; data: NamedFile }
  | { type: "broken"; data: string };

export interface DownloadRead {
  pack: { Ok: Bytes } | { Err: string };
  parent: string | null;
  missing: string[];
}

export type SoundCommand =
  | { command: "load"; id: number; bytes: Bytes }
  | { command: "unload"; id: number }
  | { command: "play"; id: number; channel: string; gain: number }
  | { command: "stop" };

export interface Environment {
  width: number;
  height: number;
  density: number;
  insets: Record<"left" | "top" | "right" | "bottom", number>;
  keyboardHeight: number;
  fontScale: number;
  dark: boolean;
  reducedMotion: boolean;
  languages: readonly string[];
}

export interface OutgoingFile {
  file: NamedFile;
  mime: string;
  /** A message to share with it. */
  text?: string;
}

export interface Line {
  text: string;
  size: number;
  bold: boolean;
  color: string;
  lang: string;
}

export interface TextFieldUpdate {
  view: FieldView;
  /** Only when the game has new text for the field. */
  content: { text: string; cursor: number } | null;
}

export interface FieldView {
  session: number;
  kind: "line" | "lines" | "code";
  label: string;
  placeholder: string;
  rect: Rect;
  padding: number;
  radius: number;
  borderWidth: number;
  textSize: number;
  colors: Record<"text" | "placeholder" | "background" | "border", string>;
}

export interface ScreenDescription {
  language: string;
  title: string;
  nodes: ScreenNode[];
  scroll: ScrollDescription | null;
  announcement: string;
  announcementCount: number;
}

export interface ScrollDescription {
  viewport: Rect;
  offset: number;
  maxOffset: number;
}

export type ScreenNode = {
  id: number;
  label: string;
  rect: Rect;
  enabled: boolean;
  focused: boolean;
  scrolls: boolean;
} & (
  | { role: "heading" | "text" | "button" }
  | { role: "switch" | "choice"; checked: boolean }
  | { role: "slider"; value: number; max: number }
  | { role: "textField"; text: string; placeholder: string; multiline: boolean }
  | { role: "board"; rows: string[][]; moves: string[] | null }
);

/** A function for each type of message from the game. It returns the reply, or throws. */
export type Handlers = Record<string, (data: any) => unknown>;

export interface Exports {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
  motley_handle(isHeld: boolean): void;
  motley_hold(index: number, wholeLength: number): void;
  motley_work(): void;
  motley_flushed(): void;
  motley_warm_up(): void;
  motley_paint(): void;
  motley_painted(): void;
  motley_image_piece(wholeLength: number): void;
  motley_image_answered(outcome: number): void;
  motley_read_download(): void;
  motley_status(): void;
  motley_reset_renderer(): void;
}
