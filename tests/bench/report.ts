import { cpus } from 'node:os'
import type { Recorder } from './rows'
import { median } from './stopwatch'

/** The benchmark's results: a row for each measure, and a column for each campaign. */
export class Report {
  missed = 0
  /** The groups of rows that did not run to their end. */
  readonly failed: string[] = []
  private readonly columns: string[] = []
  private readonly rows = new Map<string, Map<string, string>>()

  constructor(readonly unit: number) {}

  /** Returns the function that records one campaign's rows, and prints each to stderr as it comes. */
  column(name: string, size: 0 | 1): Recorder {
    this.columns.push(name)
    return (label, target, samples, units = 'F') => {
      if (!samples.every((sample) => sample > 0)) throw new Error(`${label} was not timed: ${samples}`)
      const value = median(samples) / (units === 'F' ? this.unit : 1)
      const limit = target?.[size]
      const isMissed = limit !== undefined && !(value <= limit)
      this.missed += Number(isMissed)
      const figure = `${value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)} ${units}`
      const cell = limit === undefined ? figure : `${figure} of ${limit}${isMissed ? ', missed' : ''}`
      this.rows.set(label, (this.rows.get(label) ?? new Map()).set(name, cell))
      const times = units === 'F' ? `ms: ${samples.map(Math.round).join(' ')}` : ''
      console.error(`${name.padEnd(8)} ${label.padEnd(40)} ${cell.padEnd(22)} ${times}`)
    }
  }

  markdown() {
    const line = (cells: string[]) => `| ${cells.join(' | ')} |`
    const head = ['Measure', ...this.columns]
    const rows = [...this.rows].map(([label, cells]) => [
      label,
      ...this.columns.map((name) => cells.get(name) ?? ''),
    ])
    const verdict = this.missed === 0 ? 'Every target is met.' : `Targets missed: ${this.missed}.`
    const failures = this.failed.map((group) => ` ${group} did not finish.`).join('')
    const summary = `F was ${this.unit.toFixed(0)} ms, on ${cpus().length} ${process.arch} cores. ${verdict}${failures}`
    return [summary, '', ...[head, head.map(() => '---'), ...rows].map(line)].join('\n')
  }
}
