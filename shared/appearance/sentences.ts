import { judge } from '../core/successRoll'
import { numberText } from '../core/text/format'
import { type Sentences, withNote } from '../core/text/sentences'
import { verdictText } from '../core/text/successRoll'
import type { appearanceEvents } from './events'

export const appearanceSentences: Sentences<typeof appearanceEvents> = {
  styleChosen: ({ crewId, styleId }, { name }) =>
    `${name(crewId)} ${styleId ? `took up the ${name(styleId)} style` : 'gave up a style of its own'}.`,
  styleResumed: ({ crewId, styleId }, { name }) => `${name(crewId)} resumed the ${name(styleId)} style.`,
  lookBought: ({ crewId, styleId, cents }, { name, money }) =>
    `${name(crewId)} paid ${money(cents)} for a temporary ${name(styleId)} look.`,
  lookDropped: ({ crewId, styleId }, { name }) =>
    `${name(crewId)} ended its temporary ${name(styleId)} look.`,
  gizmoProduced: ({ crewId, note }, { name }) => withNote(`${name(crewId)} produced a gizmo.`, note),
  gizmoRestored: ({ crewId }, { name }) => `${name(crewId)} has its gizmo ready again.`,
  impressionRolled({ crewId, personId, purpose, styleId, jobId, target, total, note }, { name }) {
    const attempt =
      purpose === 'memetics'
        ? `rolled Memetics to make ${name(crewId)} look ${name(styleId)}`
        : `pitched ${name(crewId)} for ${jobId ? `the job “${name(jobId)}”` : 'work'}`
    const result = `${total} against ${numberText(target)}, ${verdictText(judge(target, total)).toLowerCase()}`
    return withNote(`${name(personId)} ${attempt}: ${result}.`, note)
  },
}
