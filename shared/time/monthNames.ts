import { clamp } from '../core/lists'
import { refuse } from '../core/refusal'
import { USUAL_DAYS, yearOf } from './dates'
import type { Calendar } from './schema'

/** A month that stays, or is only renamed, keeps its length, its leap day and its festivals. */
export function withMonthNames(calendar: Calendar, monthNames: string[]): Calendar {
  const { monthNames: old, startMonth, startYear, festivals } = calendar
  const places = old.map((name, at) => {
    const isRenamed = monthNames.length === old.length && !old.includes(monthNames[at] ?? '')
    return monthNames.includes(name) || !isRenamed ? monthNames.indexOf(name) : at
  })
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
