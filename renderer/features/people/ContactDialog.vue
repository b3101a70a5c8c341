<script setup lang="ts">
import { computed, shallowReactive, shallowRef, watch } from 'vue'
import type { Id } from '@shared/core/fields'
import { numberText } from '@shared/core/text/format'
import { experienceOf, unspentXp } from '@shared/experience/xp'
import { addContact, editContact, promoteContact } from '@shared/people/commands/contacts'
import { movesXp, type NamedContact, type PersonalContact, xpHistoryOf } from '@shared/people/contacts'
import type { Relation } from '@shared/people/kinds'
import { RELATION_LABELS } from '@shared/people/text'
import { OPEN, type Secrecy, startingVisibility } from '@shared/players/kinds'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import GmNotes from '@renderer/features/notes/public/GmNotes.vue'
import { optionsFrom } from '@renderer/ui/options'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import VisibilityFields from '@renderer/ui/VisibilityFields.vue'
import { strangerOptions } from './strangerOptions'

/** Edits `contact`, promotes `personal`, adds `whoId`, or with none of them asks who. */
const { crewId, contact, personal, whoId } = defineProps<{
  crewId: Id
  contact?: NamedContact
  personal?: PersonalContact
  whoId?: Id
}>()
const campaign = useCampaign()
const known = contact ?? personal
const crew = campaign.state.crews.get(crewId)
const strangers = known || whoId ? null : strangerOptions(campaign.state, crewId)

/** Null for someone new. */
const chosenId = shallowRef(contact?.whoId ?? whoId ?? null)
const newNpc = shallowReactive<Secrecy & { name: string; notes: string }>({
  ...OPEN,
  name: personal?.name ?? '',
  visibility: personal?.hidden ? 'secret' : startingVisibility(crew),
  notes: '',
})
const bond = shallowReactive({
  relation: known?.relation ?? ('acquaintance' as Relation),
  points: contact?.points ?? 0,
  hidden: contact?.hidden ?? false,
  withXp: false,
})
// Someone whom the crew already knows can only become its enemy in play.
watch(
  () => bond.relation,
  (relation) => (bond.withXp = relation === 'enemy' && contact !== undefined),
)

const name = computed(() => (chosenId.value ? campaign.words.name(chosenId.value) : newNpc.name))
const unspent = unspentXp(experienceOf(campaign.state, crewId))
const history = computed(() =>
  xpHistoryOf(campaign.state, {
    bought: false,
    enmity: null,
    ...contact,
    crewId,
    whoId: chosenId.value ?? '',
    name: name.value,
  }),
)
const xpLabel = computed(() => {
  if (!movesXp(history.value, bond.relation)) return null
  return bond.relation === 'ally'
    ? `Buy with crew XP: costs ${numberText(bond.points)} of its ${numberText(unspent)}`
    : `Gained in play: gives the crew ${numberText(bond.points)} XP, once`
})
const title = strangers
  ? 'New friend or foe'
  : personal
    ? `Promote ${name.value}`
    : `${name.value} and ${crew?.name}`

function submit(): Promise<unknown> {
  if (contact) return campaign.dispatch(editContact, { contactId: contact.id, fields: { ...bond } })
  if (chosenId.value) return campaign.dispatch(addContact, { ...bond, crewId, whoId: chosenId.value })
  const fields = { ...bond, ...newNpc, crewId, hidden: false }
  if (personal) return campaign.dispatch(promoteContact, { ...fields, personIds: personal.personIds })
  return campaign.dispatch(addContact, fields)
}
</script>

<template>
  <UiDialog :title :action-label="personal ? 'Promote' : contact ? 'Apply' : 'Add'" :action="submit">
    <div v-if="strangers" class="columns" style="--min: 8rem">
      <UiField v-if="!chosenId" v-model="newNpc.name" label="Name" />
      <UiSelect v-model="chosenId" label="Who" :options="strangers" />
    </div>
    <div class="columns" style="--min: 8rem">
      <UiSelect v-model="bond.relation" label="Relation" :options="optionsFrom(RELATION_LABELS)" />
      <UiField v-model="bond.points" label="Point value" :codec="integer" />
    </div>
    <UiCheck v-if="xpLabel" v-model="bond.withXp" :label="xpLabel" />
    <p v-else-if="bond.relation === 'enemy' && history.enmity === 'gained'" class="small muted">
      The crew has had the XP for this enemy.
    </p>
    <UiCheck v-if="chosenId" v-model="bond.hidden" label="Keep this from the players" />
    <template v-else>
      <GmNotes v-model="newNpc.notes" />
      <VisibilityFields :record="newNpc" @edit="Object.assign(newNpc, $event)" />
    </template>
  </UiDialog>
</template>
