import { messageOf } from '@shared/refusal'
import { JOBS, type Jobs } from './reading'

onmessage = async ({ data, ports: [port] }: MessageEvent<{ job: keyof Jobs; input: never }>) => {
  try {
    port?.postMessage({ value: await JOBS[data.job](data.input) })
  } catch (error) {
    port?.postMessage({ problem: messageOf(error) })
  }
}
