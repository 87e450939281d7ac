import CropperCanvas from '@cropper/element-canvas';
import CropperImage from '@cropper/element-image';
import { firstFrame, type Frame } from '../../../device/photo-canvas.ts';
import { type Picture, wholeOf } from '../../../device/photo-file.ts';

CropperCanvas.$define();
CropperImage.$define();

const MOST_ZOOM = 8;

/** A square window, behind which a picture is dragged and pinched. */
export class CropStage {
  private readonly canvas = new CropperCanvas();
  private readonly image = new CropperImage();
  private width = 0;

  async open(host: HTMLElement, picture: Picture): Promise<void> {
    const { canvas, image } = this;
    canvas.setAttribute('action', 'move');
    Object.assign(image, { scalable: true, translatable: true });
    image.setAttribute('src', wholeOf(picture));
    image.setAttribute('aria-hidden', 'true');
    canvas.append(image);
    host.append(canvas);
    // Not `$ready()`: for a picture seen before, that comes ahead of the event at which the cropper centres it.
    await new Promise((onload, onerror) => Object.assign(image.$image, { onload, onerror }));
    this.fit(picture.frame ?? firstFrame(image.$image));
    // The tablet may be turned.
    new ResizeObserver(() => canvas.offsetWidth && this.fit(this.frame)).observe(canvas);
    image.addEventListener('transform', (event) => {
      if (!this.isInView(this.frameOf((event as CustomEvent<{ matrix: number[] }>).detail.matrix)))
        event.preventDefault();
    });
  }

  get frame(): Frame {
    return this.frameOf(this.image.$getTransform());
  }

  /** By shares of the window. */
  move(across: number, down: number): void {
    this.image.$move(across * this.width, down * this.width);
  }

  /** About the window's middle. */
  zoom(factor: number): void {
    const [x, y, side] = this.frame;
    const shift = (side - side / factor) / 2;
    this.show([x + shift, y + shift, side / factor]);
  }

  showWhole(): void {
    const [width, height] = this.size;
    const side = Math.max(width, height);
    this.show([(width - side) / 2, (height - side) / 2, side]);
  }

  private get size(): [number, number] {
    return [this.image.$image.naturalWidth, this.image.$image.naturalHeight];
  }

  private fit(frame: Frame): void {
    this.width = this.canvas.offsetWidth;
    this.show(frame);
  }

  /** The picture's matrix scales it about its own middle, and then moves it. */
  private show([x, y, side]: Frame): void {
    const [width, height] = this.size;
    const scale = this.width / side;
    this.image.$setTransform(
      scale,
      0,
      0,
      scale,
      ((scale - 1) * width) / 2 - x * scale,
      ((scale - 1) * height) / 2 - y * scale,
    );
  }

  private frameOf([scale = 1, , , , left = 0, top = 0]: number[]): Frame {
    const [width, height] = this.size;
    return [(((scale - 1) * width) / 2 - left) / scale, (((scale - 1) * height) / 2 - top) / scale, this.width / scale];
  }

  /** The picture can be neither pushed out of the window nor zoomed to nothing. */
  private isInView([x, y, side]: Frame): boolean {
    const [width, height] = this.size;
    const isOver = (start: number, length: number): boolean => start + side / 2 >= 0 && start + side / 2 <= length;
    const isSized = side * MOST_ZOOM >= Math.min(width, height) && side <= 1.25 * Math.max(width, height);
    return isSized && isOver(x, width) && isOver(y, height);
  }
}
