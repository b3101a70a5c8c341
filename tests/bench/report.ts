import { cpus } from 'node:os'
import type { Recorder } from './rows'
import { median } from './stopwatch'

interface Result {
  /** In milliseconds where `units` is F. */
  measured: number
  units: string
  limit?: number
}

/** The benchmark's results: a row for each measure, and a column for each campaign. */
export class Report {
  /** The groups of rows that did not run to their end. */
  readonly failed: string[] = []
  private readonly timingsOfF: number[] = []
  private readonly columns: string[] = []
  private readonly rows = new Map<string, Map<string, Result>>()

  /** The lowest counts, since a busy moment would lengthen F, and so flatter every row. */
  noteUnit(ms: number) {
    this.timingsOfF.push(ms)
    console.error(`F = ${ms.toFixed(0)} ms`)
  }

  private get unit() {
    return Math.min(...this.timingsOfF)
  }

  private judge({ measured, units, limit }: Result) {
    const value = measured / (units === 'F' ? this.unit : 1)
    const isMissed = limit !== undefined && !(value <= limit)
    const figure = `${value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)} ${units}`
    return {
      isMissed,
      cell: limit === undefined ? figure : `${figure} of ${limit}${isMissed ? ', missed' : ''}`,
    }
  }

  get missed() {
    const results = [...this.rows.values()].flatMap((row) => [...row.values()])
    return results.filter((result) => this.judge(result).isMissed).length
  }

  /** Returns the function that records one campaign's rows, and prints each to stderr as it comes. */
  column(name: string, size: 0 | 1): Recorder {
    this.columns.push(name)
    return (label, target, samples, units = 'F') => {
      if (!samples.every((sample) => sample > 0)) throw new Error(`${label} was not timed: ${samples}`)
      const result = { measured: median(samples), units, limit: target?.[size] }
      this.rows.set(label, (this.rows.get(label) ?? new Map()).set(name, result))
      const times = units === 'F' ? `ms: ${samples.map(Math.round).join(' ')}` : ''
      console.error(`${name.padEnd(8)} ${label.padEnd(40)} ${this.judge(result).cell.padEnd(22)} ${times}`)
    }
  }

  markdown() {
    const line = (cells: string[]) => `| ${cells.join(' | ')} |`
    const head = ['Measure', ...this.columns]
    const rows = [...this.rows].map(([label, results]) => [
      label,
      ...this.columns.map((name) => (results.has(name) ? this.judge(results.get(name)!).cell : '')),
    ])
    const verdict = this.missed === 0 ? 'Every target is met.' : `Targets missed: ${this.missed}.`
    const failures = this.failed.map((group) => ` ${group} did not finish.`).join('')
    const summary = `F was ${this.unit.toFixed(0)} ms, on ${cpus().length} ${process.arch} cores. ${verdict}${failures}`
    return [summary, '', ...[head, head.map(() => '---'), ...rows].map(line)].join('\n')
  }
}
