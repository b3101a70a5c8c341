import { LIMITS } from '@shared/core/limits'
import { portraitOf } from '@renderer/features/import/public/portrait'

/** A picture file's contents, scaled down as little as lets a campaign store it. */
export async function pagePictureOf(bytes: Uint8Array, longestSide: number = 1600): Promise<string> {
  const image = await portraitOf(bytes, longestSide)
  return image.length <= LIMITS.portraitLength ? image : pagePictureOf(bytes, longestSide * 0.7)
}
