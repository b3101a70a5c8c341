import type { Target } from './rows'
import { median } from './stopwatch'

/** The benchmark's results: a row for each measure, and a column for each campaign. */
export class Report {
  missed = 0
  private readonly columns: string[] = []
  private readonly rows = new Map<string, Map<string, string>>()

  constructor(readonly unit: number) {}

  /** Returns the function that records one campaign's rows, and prints each as it comes. Times are in ms. */
  column(name: string, size: 0 | 1) {
    this.columns.push(name)
    return (label: string, target: Target | null, samples: number[], units: 'F' | 'kB' | 'MB' = 'F') => {
      if (!samples.every((sample) => sample > 0)) throw new Error(`${label} was not timed: ${samples}`)
      const value = median(samples) / (units === 'F' ? this.unit : 1)
      const limit = target?.[size]
      const isMissed = limit !== undefined && !(value <= limit)
      this.missed += Number(isMissed)
      const figure = `${value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)} ${units}`
      const cell = limit === undefined ? figure : `${figure} of ${limit}${isMissed ? ' MISSED' : ''}`
      this.rows.set(label, (this.rows.get(label) ?? new Map()).set(name, cell))
      const times = units === 'F' ? `ms: ${samples.map(Math.round).join(' ')}` : ''
      console.log(`${name.padEnd(8)} ${label.padEnd(34)} ${cell.padEnd(22)} ${times}`)
    }
  }

  table() {
    const line = (cells: string[]) => `| ${cells.join(' | ')} |`
    const head = ['Measure', ...this.columns]
    const rows = [...this.rows].map(([label, cells]) => [
      label,
      ...this.columns.map((name) => cells.get(name) ?? ''),
    ])
    const verdict = this.missed === 0 ? 'Every target is met.' : `Targets missed: ${this.missed}.`
    return ['', ...[head, head.map(() => '---'), ...rows].map(line), '', verdict].join('\n')
  }
}
