import { serveJobs } from '../workers'
import { jobs } from './jobs'

serveJobs(jobs)
