import type { Reply } from '@shared/ipc'
import { messageOf } from '@shared/refusal'
import { jobs, type Jobs } from './jobs'

const answer = (reply: Reply<unknown>, transfer: Transferable[] = []): void =>
  postMessage(reply, { transfer })

onmessage = async ({ data }: MessageEvent<{ job: keyof Jobs; input: never }>) => {
  try {
    const value = await jobs[data.job](data.input)
    answer({ value }, value && 'bytes' in value ? [(value.bytes as Uint8Array<ArrayBuffer>).buffer] : [])
  } catch (error) {
    answer({ problem: messageOf(error) })
  }
}
