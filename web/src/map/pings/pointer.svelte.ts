/** The map's two tools, and what each has marked. */
class Pointer {
  tool = $state<"ping" | "ruler">();
  /** The ruler's ends. Until it is `fixed`, its end follows the mouse. */
  ruler = $state.raw<{ start: string; end: string; fixed: boolean }>();

  take(tool?: "ping" | "ruler") {
    this.tool = tool === this.tool ? undefined : tool;
    this.ruler = undefined;
  }
}

export const pointer = new Pointer();
