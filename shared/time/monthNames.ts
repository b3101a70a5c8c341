import { clamp } from '../core/lists'
import { refuse } from '../core/refusal'
import { dateOf, monthOf } from './calendar'
import { USUAL_DAYS, yearOf } from './dates'
import type { Calendar } from './schema'

/** Where each month stands in a new list of names, or -1 if it is gone. */
const placesIn = ({ monthNames: old }: Calendar, monthNames: string[]): number[] =>
  old.map((name, at) => {
    const isRenamed = monthNames.length === old.length && !old.includes(monthNames[at] ?? '')
    return monthNames.includes(name) || !isRenamed ? monthNames.indexOf(name) : at
  })

/** A month that stays, or is only renamed, keeps its length, its leap day and its festivals. */
export function withMonthNames(calendar: Calendar, monthNames: string[]): Calendar {
  const { monthNames: old, startMonth, startYear, festivals } = calendar
  const places = placesIn(calendar, monthNames)
  const placeOf = (monthOfYear: number): number => places[monthOfYear] ?? -1

  const renamed: Calendar = {
    monthNames,
    startMonth: clamp(
      placeOf(startMonth) < 0 ? startMonth : placeOf(startMonth),
      0,
      Math.max(0, monthNames.length - 1),
    ),
    startYear,
  }
  if (festivals)
    renamed.festivals = festivals.map((festival) =>
      placeOf(festival.monthOfYear) < 0
        ? refuse(`${festival.name} is in ${old[festival.monthOfYear]}. Move or remove that festival first.`)
        : { ...festival, monthOfYear: placeOf(festival.monthOfYear) },
    )

  const isUntouched = calendar.monthDays === undefined && calendar.leap === undefined
  if (isUntouched && !monthNames.some((name) => old.includes(name))) return renamed
  const { monthDays, leap } = yearOf(calendar)
  return {
    ...renamed,
    monthDays: monthNames.map((_, at) => monthDays[places.indexOf(at)] ?? USUAL_DAYS),
    leap: leap && placeOf(leap.monthOfYear) >= 0 ? { ...leap, monthOfYear: placeOf(leap.monthOfYear) } : null,
  }
}

export interface Renaming {
  calendar: Calendar
  /** The number that a month has now, so that it keeps its name and year. */
  moved(month: number): number
}

/**
 * The same in mid-campaign, where no month from the `first` to the `present` one may change its place, and a new
 * month first comes after them. Only a list that keeps none of the months names the past anew.
 */
export function withMonthNamesFrom(
  old: Calendar,
  monthNames: string[],
  present: number,
  first: number = 0,
): Renaming {
  const calendar = withMonthNames(old, monthNames)
  const places = placesIn(old, monthNames)
  if (places.every((place) => place < 0)) return { calendar, moved: (month) => month }

  const played = present > first ? Array.from({ length: present - first + 1 }, (_, at) => first + at) : []
  const now = dateOf(old, present)
  const added = monthNames.flatMap((_, monthOfYear) => {
    const was = places.indexOf(monthOfYear)
    const hasPassed = monthOfYear < (places[now.monthOfYear] ?? 0)
    const afterYears =
      was < 0
        ? now.year + Number(hasPassed) - old.startYear
        : old.added?.find((each) => each.monthOfYear === was)?.afterYears
    return afterYears === undefined || played.length === 0 ? [] : { monthOfYear, afterYears }
  })
  if (added.length > 0) calendar.added = added

  const dates = played.map((month) => ({ month, ...dateOf(old, month) }))
  const gone = dates.find(({ monthOfYear }) => places[monthOfYear] === -1)
  if (gone)
    refuse(
      `${old.monthNames[gone.monthOfYear]} has been played, so removing it would change every date since. ` +
        'Rename months and add them in separate steps, or type a list of wholly new names.',
    )
  const displaced = dates.find(({ month, monthOfYear, year }) => {
    const date = dateOf(calendar, month)
    return date.monthOfYear !== places[monthOfYear] || date.year !== year
  })
  if (displaced)
    refuse(
      `${old.monthNames[displaced.monthOfYear]} has been played, and this order would change its dates. ` +
        'Rename months one at a time instead, or type a list of wholly new names.',
    )

  function moved(month: number): number {
    const { monthOfYear, year } = dateOf(old, month)
    const next = places.slice(monthOfYear).find((place) => place >= 0)
    const date = next === undefined ? { monthOfYear: 0, year: year + 1 } : { monthOfYear: next, year }
    const to = monthOf(calendar, date)
    // A month that is moved across today takes its dates to the nearest year on their own side of it.
    const years = Number(month > present && to < present) - Number(month < present && to > present)
    return years === 0 ? to : monthOf(calendar, { ...date, year: date.year + years })
  }
  return { calendar, moved }
}
