<script setup lang="ts">
import { computed } from 'vue'
import { editMember, type MemberEdit, setPortrait } from '@shared/crews/commands/members'
import type { Id } from '@shared/core/fields'
import { crewsOf, groupAlike } from '@shared/crews/roster'
import { capitalized, headsText } from '@shared/core/text/format'
import { stintsText } from '@shared/crews/text/stints'
import RecordBacklinks from '@renderer/features/notes/public/RecordBacklinks.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import { useRecordOrClose } from '@renderer/ui/dialogClose'
import GmNotes from '@renderer/features/notes/public/GmNotes.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import MemberAttacks from './arms/MemberAttacks.vue'
import MemberLists from './MemberLists.vue'
import PortraitPicker from '../emblems/public/PortraitPicker.vue'
import { partText, rowParts } from './public/rowParts'
import { MEMBER_SCORES } from './rosterColumns'
import { scoreField } from './scoreField'

const { personIds } = defineProps<{ personIds: readonly Id[] }>()
const campaign = useCampaign()

const row = useRecordOrClose(
  () => groupAlike(personIds.flatMap((id) => campaign.state.people.get(id) ?? []))[0],
)
const duties = computed(() => {
  const parts = rowParts(row.value?.ids ?? [])
  return parts.length > 1 ? parts.map(partText).join('; ') : capitalized(parts[0]?.text || 'in no crew')
})
const rejoined = computed(() =>
  crewsOf(campaign.state, row.value?.person.id ?? '').flatMap(({ name, members }) =>
    members
      .filter(({ personId, earlier }) => personId === row.value?.person.id && earlier.length > 0)
      .map((membership) => `With ${name} ${stintsText(membership, campaign.words)}.`),
  ),
)

const edit = (fields: MemberEdit): Promise<void> =>
  campaign.dispatch(editMember, { personIds: row.value?.ids ?? [], fields })
</script>

<template>
  <UiDialog v-if="row" :title="headsText(row.person.name, row.person.count)" width="58rem">
    <div class="row top">
      <PortraitPicker
        :person="row.person"
        :save="(image) => row && campaign.act(setPortrait, { personIds: row.ids, image })"
      />
      <div class="stack grow">
        <div class="columns" style="--min: 8rem">
          <UiField :model-value="row.person.name" label="Name" :save="(name) => edit({ name })" />
          <UiField
            :model-value="row.person.religion"
            label="Religion"
            :save="(religion) => edit({ religion })"
          />
          <UiField
            :model-value="row.person.xp"
            label="Unspent XP"
            :codec="integer"
            :save="(xp) => edit({ xp })"
          />
        </div>
        <div class="columns scores">
          <UiField v-for="(_, score) in MEMBER_SCORES" :key="score" v-bind="scoreField(row, score)" />
        </div>
        <div class="row">
          <UiCheck :model-value="row.person.servant" label="Servant" :save="(servant) => edit({ servant })" />
          <UiCheck :model-value="row.person.carried" label="Carried" :save="(carried) => edit({ carried })" />
          <p class="muted push">{{ duties }}. {{ rejoined.join(' ') }}</p>
        </div>
      </div>
    </div>
    <MemberAttacks :row />
    <MemberLists :row />
    <GmNotes :model-value="row.person.notes" :save="(notes) => edit({ notes })" />
    <RecordBacklinks :id="row.person.id" />
  </UiDialog>
</template>

<style scoped>
.top {
  align-items: start;
  gap: 16px;
}

.scores {
  --min: 3.6rem;
  gap: 6px;
}
</style>
