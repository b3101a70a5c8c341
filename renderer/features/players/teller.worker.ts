import { serveJobs } from '@renderer/workers'
import { teller } from './teller'

serveJobs(teller())
