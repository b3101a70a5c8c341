<script setup lang="ts">
import { computed, shallowReactive, shallowRef, watch } from 'vue'
import { addContact, editContact, promoteContact } from '@shared/people/commands/contacts'
import type { Relation } from '@shared/people/kinds'
import { movesXp, xpHistoryOf, type NamedContact, type PersonalContact } from '@shared/people/contacts'
import { experienceOf, unspentXp } from '@shared/experience/xp'
import { numberText } from '@shared/core/text/format'
import { RELATION_LABELS } from '@shared/people/text'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import { optionsFrom } from '@renderer/ui/options'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'

/** Edits `contact`, promotes `personal`, or with neither adds someone new. */
const { crewId, contact, personal } = defineProps<{
  crewId: string
  contact?: NamedContact
  personal?: PersonalContact
}>()
const campaign = useCampaign()
const known = contact ?? personal

const draft = shallowReactive({
  name: known?.name ?? '',
  relation: known?.relation ?? ('acquaintance' as Relation),
  points: contact?.points ?? 0,
})
const withXp = shallowRef(false)
// Someone whom the crew already knows can only become its enemy in play.
watch(
  () => draft.relation,
  (relation) => (withXp.value = relation === 'enemy' && contact !== undefined),
)

const unspent = unspentXp(experienceOf(campaign.state, crewId))
const history = computed(() =>
  xpHistoryOf(campaign.state, { bought: false, enmity: null, ...contact, crewId, name: draft.name }),
)
const xpLabel = computed(() => {
  if (!movesXp(history.value, draft.relation)) return null
  return draft.relation === 'ally'
    ? `Buy with crew XP: costs ${numberText(draft.points)} of its ${numberText(unspent)}`
    : `Gained in play: gives the crew ${numberText(draft.points)} XP, once`
})

function submit(): Promise<unknown> {
  const fields = { ...draft, withXp: withXp.value }
  const { name, ...bond } = fields
  if (contact) return campaign.dispatch(editContact, { contactId: contact.id, fields: bond })
  if (personal) return campaign.dispatch(promoteContact, { ...fields, crewId, personIds: personal.personIds })
  return campaign.dispatch(addContact, { ...fields, crewId })
}
</script>

<template>
  <UiDialog
    :title="personal ? `Promote ${personal.name}` : (contact?.name ?? 'New friend or foe')"
    :action-label="personal ? 'Promote' : contact ? 'Apply' : 'Add'"
    :action="submit"
  >
    <UiField v-if="!known" v-model="draft.name" label="Name" />
    <div class="columns" style="--min: 8rem">
      <UiSelect v-model="draft.relation" label="Relation" :options="optionsFrom(RELATION_LABELS)" />
      <UiField v-model="draft.points" label="Point value" :codec="integer" />
    </div>
    <UiCheck v-if="xpLabel" v-model="withXp" :label="xpLabel" />
    <p v-else-if="draft.relation === 'enemy' && history.enmity === 'gained'" class="small muted">
      The crew has had the XP for this enemy.
    </p>
  </UiDialog>
</template>
