import { id } from '../core/fields'
import { defineSubject } from '../core/subject'
import { playerCascade } from './cascade'
import { releaseSchema } from './schema'
import { upgradeSecrecy } from './upgrade'

export const playerSubject = defineSubject({
  topic: 'Campaign',
  schemas: { releases: releaseSchema },
  events: { visibilityChanged: { recordId: id }, textReleased: {}, textHeldAgain: {} },
  sentences: {
    visibilityChanged: ({ recordId }, { name }) => `Changed what the players see of ${name(recordId)}.`,
    textReleased: () => 'Released a text to the players.',
    textHeldAgain: () => 'Took a released text back from the players.',
  },
  cascade: playerCascade,
  upgrade: upgradeSecrecy,
})
