import { z } from 'zod'
import { id, text } from '../core/fields'
import { LIMITS } from '../core/limits'

export const pictureSchema = z.strictObject({
  id,
  image: text('A picture', LIMITS.portraitLength).regex(
    /^data:image\/(png|jpeg|webp);base64,[A-Za-z0-9+/=]+$/,
    {
      error: 'A picture must be a PNG, JPEG or WebP image.',
    },
  ),
})
