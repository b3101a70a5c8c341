import { defineSubject } from '../core/subject'
import { pictureCascade } from './cascade'
import { pictureSchema } from './schema'
import { upgradePictures } from './upgrade'

export const pictureSubject = defineSubject({
  topic: 'Campaign',
  schemas: { pictures: pictureSchema },
  events: {},
  story: [],
  sentences: {},
  cascade: pictureCascade,
  upgrade: upgradePictures,
})
