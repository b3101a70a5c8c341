<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import { editMember, type MemberEdit } from '@shared/crews/commands/members'
import type { Id } from '@shared/core/fields'
import { hpLeftOf, maxHpOf } from '@shared/crews/member'
import { crewsOf, groupAlike } from '@shared/crews/roster'
import { headsText, listText, numberText } from '@shared/core/text/format'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import { useClose } from '@renderer/ui/dialogClose'
import GmNotes from '@renderer/ui/GmNotes.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import MemberLists from './MemberLists.vue'
import MemberPortrait from './MemberPortrait.vue'

const { personIds } = defineProps<{ personIds: readonly Id[] }>()
const campaign = useCampaign()
const close = useClose()

const row = computed(() => groupAlike(personIds.flatMap((id) => campaign.state.people.get(id) ?? []))[0])
const crews = computed(() =>
  [...new Set(personIds.flatMap((id) => crewsOf(campaign.state, id)))].map((crew) => crew.name),
)
// Undo can take the person away.
watchEffect(() => row.value || close())

const edit = (fields: MemberEdit): Promise<void> =>
  campaign.dispatch(editMember, { personIds: row.value?.ids ?? [], fields })
</script>

<template>
  <UiDialog v-if="row" :title="headsText(row.person.name, row.person.count)" width="58rem">
    <div class="row top">
      <MemberPortrait :row />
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
          <UiField
            :model-value="row.person.injury"
            label="Injury"
            :hint="`${numberText(hpLeftOf(row.person))} of ${numberText(maxHpOf(row.person))} HP left`"
            :codec="integer"
            :save="(injury) => edit({ injury })"
          />
        </div>
        <div class="row">
          <UiCheck :model-value="row.person.servant" label="Servant" :save="(servant) => edit({ servant })" />
          <UiCheck :model-value="row.person.carried" label="Carried" :save="(carried) => edit({ carried })" />
          <p class="muted push">
            {{ crews.length ? `Serves in ${listText(crews, 4)}` : 'Serves in no crew' }}
          </p>
        </div>
      </div>
    </div>
    <MemberLists :row />
    <GmNotes :model-value="row.person.notes" :save="(notes) => edit({ notes })" />
  </UiDialog>
</template>

<style scoped>
.top {
  align-items: start;
  gap: 16px;
}
</style>
