<script setup lang="ts">
import { ArrowRight, MapPin, Route } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import type { Id } from '@shared/core/fields'
import { whereaboutsOf, whereaboutsText } from '@shared/places/whereabouts'
import { useCampaign } from '@renderer/stores/campaign'
import { openMenu } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import { locationAction, travelAction } from '../placeActions'

/** Where a crew or ship is. It draws nothing in a campaign without places. */
const { travelerId } = defineProps<{ travelerId: Id }>()
const campaign = useCampaign()
const router = useRouter()
const where = computed(() => whereaboutsOf(campaign.state, travelerId))

function open(event: Event): Promise<void> {
  const placeId = (where.value?.stops.at(-1) ?? where.value)?.placeId
  return openMenu(event, [
    travelAction(campaign.state, { travelerId }),
    locationAction({ travelerId }),
    !!placeId && {
      label: `Open ${campaign.words.name(placeId)}`,
      icon: ArrowRight,
      run: () => router.push(`/places/${placeId}`),
    },
  ])
}
</script>

<template>
  <UiButton
    v-if="campaign.state.places.size > 0"
    class="where"
    kind="quiet"
    :icon="where?.stops.length ? Route : MapPin"
    @click="open"
  >
    <span class="truncate">{{ whereaboutsText(where, campaign.words) || 'No location' }}</span>
  </UiButton>
</template>

<style scoped>
.where {
  --control: 24px;
  max-width: min(100%, 32rem);
}
</style>
