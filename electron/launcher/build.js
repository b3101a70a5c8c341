import { build } from './project.js'

build()
