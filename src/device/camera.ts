export type CameraTrouble = 'refused' | 'missing' | 'busy';

interface Listener {
  /** Awaited, so that no frame is read meanwhile. */
  onCode(text: string): Promise<void>;
  onTrouble(trouble: CameraTrouble): void;
}

const TROUBLES: Record<string, CameraTrouble> = {
  NotAllowedError: 'refused',
  SecurityError: 'refused',
  NotReadableError: 'busy',
  AbortError: 'busy',
};

/** A dense code across a classroom needs every pixel. */
const WANTED = { video: { facingMode: 'environment', width: { ideal: 1920 }, height: { ideal: 1080 } } };
/** Between two frames, in milliseconds, which leaves the screen time to answer a tap. */
const REST = 120;
/** For so long after a new code, the next may come at any moment, as those of a moving code do. */
const ALERT_FOR = 1000;
const SHORT_REST = 15;

function frameOf(video: HTMLVideoElement, canvas: HTMLCanvasElement): ImageData {
  const { width, height } = Object.assign(canvas, { width: video.videoWidth, height: video.videoHeight });
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.drawImage(video, 0, 0);
  return context.getImageData(0, 0, width, height);
}

/** Shows the camera in `video` and reports each QR code once while it stays the latest. Gives the way to stop. */
export function scan(video: HTMLVideoElement, { onCode, onTrouble }: Listener): () => void {
  let stream: MediaStream | undefined;
  let isStopped = false;

  function stop(): void {
    isStopped = true;
    stream?.getTracks().forEach((track) => track.stop());
    video.srcObject = null;
  }

  async function watch(): Promise<void> {
    // Over plain http there is no `mediaDevices`, which counts as no camera.
    stream = await navigator.mediaDevices.getUserMedia(WANTED);
    if (isStopped) return;
    video.srcObject = stream;
    const [{ decodeQR }] = await Promise.all([import('qr/decode.js'), video.play()]);
    const canvas = document.createElement('canvas');
    let [latest, changedAt] = ['', -Infinity];
    while (!isStopped) {
      if (!stream.active) return onTrouble('busy');
      let text = latest;
      try {
        text = decodeQR(frameOf(video, canvas));
      } catch {
        // Most frames show no code.
      }
      if (text !== latest) {
        [latest, changedAt] = [text, performance.now()];
        await onCode(text);
      }
      await new Promise((resolve) =>
        setTimeout(resolve, performance.now() - changedAt < ALERT_FOR ? SHORT_REST : REST),
      );
    }
  }

  void watch()
    .catch(({ name }: Error) => isStopped || onTrouble(TROUBLES[name] ?? 'missing'))
    .finally(stop);
  return stop;
}
