import { z } from 'zod'
import { id } from '../core/fields'
import { defineSubject } from '../core/subject'
import { playerCascade } from './cascade'
import { publicationSchema, releaseSchema } from './schema'
import { upgradeSecrecy } from './upgrade'

export const playerSubject = defineSubject({
  topic: 'Campaign',
  schemas: { releases: releaseSchema, publications: publicationSchema },
  events: {
    visibilityChanged: { recordId: id },
    pastRevealed: { recordId: id },
    textReleased: {},
    textHeldAgain: {},
    pagePublished: {},
    secretRollsSet: { on: z.boolean() },
  },
  story: [],
  sentences: {
    visibilityChanged: ({ recordId }, { name }) => `Changed what the players see of ${name(recordId)}.`,
    pastRevealed: ({ recordId }, { name }) => `Showed the players the past of ${name(recordId)}.`,
    textReleased: () => 'Released a text to the players.',
    textHeldAgain: () => 'Took a released text back from the players.',
    pagePublished: () => 'Published a page for the players.',
    secretRollsSet: ({ on }) => (on ? 'Began to roll in secret.' : 'Went back to rolling openly.'),
  },
  cascade: playerCascade,
  upgrade: upgradeSecrecy,
})
