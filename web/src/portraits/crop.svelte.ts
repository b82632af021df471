import { select, type Selection } from "d3-selection";
import { zoom, zoomIdentity, type D3ZoomEvent } from "d3-zoom";

/** Of a portrait, in pixels. */
export const SIDE = 384;
export const CLOSEST = 8;

// A phone's photograph is too large to draw again at each move of a finger.
const MOST_PIXELS = 3000 ** 2;

/** A file's picture, or nothing if it is none. The browser turns a photograph upright. */
export async function opened(file: File) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
    const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
    const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")!.drawImage(image, 0, 0, width, height);
    return width && height ? canvas : undefined;
  } catch {
    return undefined;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** The square of a picture that is kept. The picture always covers it. */
export class Crop {
  #transform = $state.raw(zoomIdentity);
  #zoom = zoom<SVGSVGElement, unknown>();
  #surface?: Selection<SVGSVGElement, unknown, null, undefined>;
  #picture: HTMLCanvasElement;
  #size: [number, number];

  constructor(picture: HTMLCanvasElement) {
    const cover = SIDE / Math.min(picture.width, picture.height);
    this.#picture = picture;
    this.#size = [picture.width * cover, picture.height * cover];
    this.#zoom
      .scaleExtent([1, CLOSEST])
      .translateExtent([[0, 0], this.#size])
      .on("zoom", ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => {
        this.#transform = transform;
      });
  }

  /** An attachment for the SVG that is dragged and pinched, whose view box is the square. */
  follow = (svg: SVGSVGElement) => {
    const [width, height] = this.#size;
    // Faces are nearer the top of a picture than the bottom.
    const start = zoomIdentity.translate((SIDE - width) / 2, (SIDE - height) / 4);
    this.#surface = select(svg).call(this.#zoom).call(this.#zoom.transform, start);
  };

  /** An attachment for a canvas, which then holds the portrait. */
  draw = (canvas: HTMLCanvasElement) => {
    const [{ x, y, k }, [width, height]] = [this.#transform, this.#size];
    const pen = canvas.getContext("2d")!;
    pen.clearRect(0, 0, SIDE, SIDE);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(this.#picture, x, y, width * k, height * k);
  };

  get scale() {
    return this.#transform.k;
  }

  set scale(scale) {
    this.#surface?.call(this.#zoom.scaleTo, scale);
  }

  move(across: number, down: number) {
    this.#surface?.call(this.#zoom.translateBy, across / this.scale, down / this.scale);
  }
}
