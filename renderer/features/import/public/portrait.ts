import { refuse } from '@shared/core/refusal'

/** Sharp on paper at the size of a passport photo, and well within what a campaign stores for one. */
const LONGEST_SIDE = 320

/** A picture file's contents, scaled down to a portrait unless another size is given. */
export async function portraitOf(bytes: Uint8Array, longestSide: number = LONGEST_SIDE): Promise<string> {
  const picture = await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>])).catch(() =>
    refuse('That picture could not be read. Save it as PNG, JPEG or WebP.'),
  )
  const scale = Math.min(1, longestSide / Math.max(picture.width, picture.height))
  const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)]
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const context = canvas.getContext('2d') as CanvasRenderingContext2D
  context.imageSmoothingQuality = 'high'
  context.drawImage(picture, 0, 0, width, height)
  picture.close()
  return canvas.toDataURL('image/webp', 0.85)
}
