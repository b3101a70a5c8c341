import { shareRecap } from '@shared/recap/commands/recaps'
import { move } from './define'

export const moves = [move(shareRecap, (pick) => ({ session: pick.int(1, 3), text: pick.text() }))]
