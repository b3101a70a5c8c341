import { editCampaign } from '@shared/campaign/commands/campaign'
import { addEvent, deleteEvent, editEvent } from '@shared/time/commands/events'
import { setMonthNames } from '@shared/time/commands/monthNames'
import { goOn, passTime, stayHere } from '@shared/time/commands/pass'
import { addDays } from '@shared/time/dates'
import { REPEAT_UNITS } from '@shared/time/kinds'
import { move, type Picker } from './define'
import { secret } from './inputs'

export const soon = ({ whole: { campaign }, int }: Picker) =>
  addDays(campaign.calendar, campaign.today, int(1, 45))

const fields = (pick: Picker) => ({
  ...secret(pick),
  date: soon(pick),
  pauses: pick.bool(),
  repeat: pick.maybe(() => ({ every: pick.int(1, 9), unit: pick.oneOf(REPEAT_UNITS), until: null })),
})

function calendar(pick: Picker) {
  const old = pick.whole.campaign.calendar
  const monthOfYear = pick.int(0, old.monthNames.length - 1)
  return {
    ...old,
    monthDays: old.monthNames.map(() => pick.int(20, 35)),
    leap: pick.maybe(() => ({ monthOfYear, every: pick.int(2, 4) })),
    festivals: [{ name: pick.text(), monthOfYear, day: pick.int(1, 20) }],
  }
}

export const moves = [
  move(passTime, (pick) => ({ until: soon(pick), closing: pick.bool() }), 3),
  move(setMonthNames, ({ whole, int }) => {
    const { monthNames } = whole.campaign.calendar
    return { monthNames: monthNames.toSpliced(int(0, monthNames.length), int(0, 1), `Moon ${int(1, 99)}`) }
  }),
  move(goOn, () => null),
  move(stayHere, () => null),
  move(addEvent, fields),
  move(editEvent, (pick) => ({ eventId: pick.id('calendarEvents'), fields: fields(pick) })),
  move(deleteEvent, (pick) => ({ eventId: pick.id('calendarEvents') })),
  move(editCampaign, (pick) => ({ calendar: calendar(pick) })),
]
