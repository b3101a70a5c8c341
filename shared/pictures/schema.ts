import { z } from 'zod'
import { id, text } from '../core/fields'
import { LIMITS } from '../core/limits'
import { ref } from '../core/references'
import { COLORS, EMBLEMS } from './emblems'

export const pictureSchema = z.strictObject({
  id,
  image: text('A picture', LIMITS.portraitLength).regex(
    /^data:image\/(png|jpeg|webp);base64,[A-Za-z0-9+/=]+$/,
    {
      error: 'A picture must be a PNG, JPEG or WebP image.',
    },
  ),
})

/** For a live record that has an emblem. All are optional, since `colorOf` and `emblemOf` give defaults. */
export const emblemFields = {
  color: z.enum(COLORS).optional(),
  emblem: z.enum(EMBLEMS).optional(),
  /** Shown in place of the emblem. */
  pictureId: ref('pictures', 'clear').optional(),
}
