import { select } from "d3-selection";
import { zoom, zoomIdentity, type D3ZoomEvent } from "d3-zoom";
import type { Point } from "./cells/places";

const MARGIN = 22;
const AROUND_SUBJECT = 40;
const CLOSEST = 4;
const CLOSEST_FIT = 1.7;
/** Any further out, and a finger cannot tell one square from the next. */
const LEGIBLE = 0.68;
/** Seen from across a room, those two are multiplied by the height in units of this many pixels. */
const FAR_HEIGHT = 460;

const clamp = (least: number, n: number, most: number) => Math.min(most, Math.max(least, n));

/**
 * Pan and zoom over a drawing. Until someone moves it, it shows the whole drawing or, if that would
 * be too small to play on, follows its subject.
 */
export class Camera {
  transform = $state.raw(zoomIdentity);
  /** Whether the last change was the camera's own, which the eye needs help to follow. */
  gliding = $state(false);

  #zoom = zoom<SVGSVGElement, unknown>();
  #svg?: SVGSVGElement;
  #corner: Point = { x: 0, y: 0 };
  #size: Point;
  #subject: Point[] = [];
  #room = $state.raw<Point>({ x: 0, y: 0 });
  #moved = false;
  #shown = false;
  #far: boolean;

  constructor(width: number, height: number, far = false) {
    this.#far = far;
    this.#size = { x: width, y: height };
    this.#zoom
      .clickDistance(5)
      // A mouse that starts on a token drags the token, and so does a finger on one that can walk.
      .filter(({ type, button, target }) => {
        if (type === "mousedown") return !(button || target.closest("[data-draggable=true]"));
        return !(type === "touchstart" && target.closest("[data-walker=true]"));
      })
      .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
        this.transform = transform;
        this.gliding = this.#shown && !sourceEvent;
        if (sourceEvent) this.#moved = true;
      });
  }

  attach = (svg: SVGSVGElement) => {
    this.#svg = svg;
    select(svg).call(this.#zoom).on("dblclick.zoom", null);
    const resizes = new ResizeObserver(() => {
      this.#room = { x: svg.clientWidth, y: svg.clientHeight };
      if (!this.#moved) this.#frame(this.#subject);
      this.gliding = false;
      this.#shown = true;
    });
    resizes.observe(svg);
    return () => resizes.disconnect();
  };

  /** The top left and the bottom right of what it shows of the drawing. */
  get sight(): [Point, Point] {
    const under = (left: number, top: number) => {
      const [x, y] = this.transform.invert([left, top]);
      return { x, y };
    };
    return [under(0, 0), under(this.#room.x, this.#room.y)];
  }

  /** Keeps these points in sight. Once someone has moved the camera, only the first counts. */
  follow(subject: Point[]) {
    this.#subject = subject;
    if (!this.#moved) this.#frame(subject);
    else if (subject[0]) this.reveal(subject[0]);
  }

  /** Takes this part of the drawing for the whole of it. */
  confine(corner: Point, size: Point) {
    if (JSON.stringify([corner, size]) === JSON.stringify([this.#corner, this.#size])) return;
    [this.#corner, this.#size] = [corner, size];
    if (!this.#moved) this.#frame(this.#subject);
  }

  showAll() {
    this.#frame([]);
    this.#moved = false;
  }

  zoomBy(factor: number) {
    if (this.#svg) select(this.#svg).call(this.#zoom.scaleBy, factor);
    this.#moved = true;
  }

  /** Pans to a point of the drawing, unless it is already in sight. */
  reveal({ x, y }: Point) {
    if (!this.#svg) return;
    const [left, top] = this.transform.apply([x, y]);
    const within = (at: number, length: number) => at > MARGIN && at < length - MARGIN;
    if (!within(left, this.#svg.clientWidth) || !within(top, this.#svg.clientHeight))
      select(this.#svg).call(this.#zoom.translateTo, x, y);
  }

  /** The point of the drawing under a pointer. */
  under({ clientX, clientY }: MouseEvent): Point {
    const { left = 0, top = 0 } = this.#svg?.getBoundingClientRect() ?? {};
    const [x, y] = this.transform.invert([clientX - left, clientY - top]);
    return { x, y };
  }

  #frame(subject: Point[]) {
    if (!this.#svg) return;
    const room = { x: this.#svg.clientWidth - 2 * MARGIN, y: this.#svg.clientHeight - 2 * MARGIN };
    // The rulers in the margin grow with the drawing.
    const fits = (axis: keyof Point) =>
      Math.min(
        room[axis] / this.#size[axis],
        (room[axis] + 2 * MARGIN) / (this.#size[axis] + 2 * MARGIN),
      );
    const closer = this.#far ? this.#svg.clientHeight / FAR_HEIGHT : 1;
    const whole = Math.min(fits("x"), fits("y"), CLOSEST_FIT * closer, CLOSEST);
    if (whole <= 0) return;

    const span = (axis: keyof Point) => {
      const all = subject.length
        ? subject.map((point) => point[axis] - this.#corner[axis])
        : [0, this.#size[axis]];
      const [from, to] = [Math.min(...all), Math.max(...all)];
      return { middle: (from + to) / 2, fits: room[axis] / (to - from + AROUND_SUBJECT) };
    };
    const spans = { x: span("x"), y: span("y") };
    const scale = Math.max(whole, Math.min(spans.x.fits, spans.y.fits, LEGIBLE * closer));

    const shift = (axis: keyof Point) => {
      const spare = room[axis] - this.#size[axis] * scale;
      const centred = room[axis] / 2 - spans[axis].middle * scale;
      return MARGIN + (spare >= 0 ? spare / 2 : clamp(spare, centred, 0));
    };
    const view = zoomIdentity
      .translate(shift("x"), shift("y"))
      .scale(scale)
      .translate(-this.#corner.x, -this.#corner.y);
    select(this.#svg).call(this.#zoom.scaleExtent([whole * 0.75, CLOSEST]).transform, view);
  }
}
