import { serveJobs } from '@renderer/workers'
import { JOBS } from './jobs'

serveJobs(JOBS)
