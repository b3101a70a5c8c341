import type { WholeCampaign } from '../campaign/state'
import { Refusal, refuse } from '../core/refusal'
import type { Crew } from '../crews/schema'
import { readCampaignFile } from './campaignFile'

// A crew file is a campaign of one crew and its sub-crews, so the two share their checks and migrations.

/** The crew that a file is about. */
export function mainCrewOf({ crews }: WholeCampaign): Crew {
  const [crew, ...others] = [...crews.values()].filter((each) => each.parentId === null)
  if (!crew) refuse('This file holds no crew.')
  if (others.length > 0)
    refuse('This file holds a whole campaign, not one crew. End its name in .crewbook to open it.')
  return crew
}

function readContents(bytes: Uint8Array): WholeCampaign {
  try {
    return readCampaignFile(bytes)
  } catch (error) {
    // Each of those messages opens by saying what kind of file it expected.
    throw error instanceof Refusal ? new Refusal(error.message.replace('campaign', 'crew')) : error
  }
}

/** Reads a `.crew` file, whole or not at all. */
export function readCrewFile(bytes: Uint8Array): WholeCampaign {
  const contents = readContents(bytes)
  mainCrewOf(contents)
  return contents
}
