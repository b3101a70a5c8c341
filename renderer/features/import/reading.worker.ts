import { serveJobs } from '@renderer/workers'
import { JOBS } from './reading'

serveJobs(JOBS)
