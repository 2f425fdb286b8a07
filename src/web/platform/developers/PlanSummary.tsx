import type { ReactNode } from 'react';
import { count } from '../../common/format.ts';
import { messages } from '../../common/language.ts';
import { graphql } from '../../generated/dashboard/gql.ts';
import { useProducts } from '../../ui/manifest.ts';
import { Facts, Section } from '../../ui/Page.tsx';
import { useData } from '../../ui/use-data.ts';
import { words } from '../../ui/words.ts';
import { useSession } from '../session.ts';

export const planLimit = messages({
  apiAccess: ['API access', 'Acesso à API', 'Acceso a la API'],
  requestsPerMinute: ['Requests a minute', 'Requisições por minuto', 'Solicitudes por minuto'],
  activeKeys: ['Active keys', 'Chaves ativas', 'Llaves activas'],
  endpoints: ['Endpoints', 'Endpoints', 'Endpoints'],
  eventsPerDay: ['Events a day', 'Eventos por dia', 'Eventos por día'],
  gamesPerDay: ['Games generated a day', 'Jogos gerados por dia', 'Juegos generados por día'],
  simulationsPerDay: ['Simulations a day', 'Simulações por dia', 'Simulaciones por día'],
  standard: ["The API's default", 'O padrão da API', 'El de la API'],
  noAccess: [
    'This plan has no API access.',
    'Este plano não tem acesso à API.',
    'Este plan no tiene acceso a la API.',
  ],
});

const USAGE = graphql(`
  query Usage {
    planUsage {
      activeKeys
      endpoints
      eventsToday
      gamesToday
      simulationsToday
    }
    tenant {
      plan {
        name
        apiAccess
        requestsPerMinute
        activeKeys
        endpoints
        eventsPerDay
        gamesPerDay
        simulationsPerDay
      }
    }
  }
`);

export function limitText(limit: number | null): string {
  return limit === null ? words('unlimited') : count(limit);
}

export function PlanSummary(): ReactNode {
  const { planUsage, tenant } = useData(USAGE, {});
  const { plan } = tenant;
  const owned = useSession().tenant?.products ?? [];
  const quotas = useProducts().flatMap(
    (product) => (owned.includes(product.id) && product.quotas) || [],
  );
  const share = (used: number, limit: number | null): string =>
    `${count(used)} / ${limitText(limit)}`;
  return (
    <Section
      title={`${words('plan')}: ${plan.name}`}
      about={!plan.apiAccess && planLimit('noAccess')}
    >
      <Facts
        facts={[
          [
            planLimit('requestsPerMinute'),
            plan.requestsPerMinute ? count(plan.requestsPerMinute) : planLimit('standard'),
          ],
          [planLimit('activeKeys'), share(planUsage.activeKeys, plan.activeKeys)],
          [planLimit('endpoints'), share(planUsage.endpoints, plan.endpoints)],
          [planLimit('eventsPerDay'), share(planUsage.eventsToday, plan.eventsPerDay)],
          [
            planLimit('gamesPerDay'),
            quotas.includes('gamesPerDay') && share(planUsage.gamesToday, plan.gamesPerDay),
          ],
          [
            planLimit('simulationsPerDay'),
            quotas.includes('simulationsPerDay') &&
              share(planUsage.simulationsToday, plan.simulationsPerDay),
          ],
        ]}
      />
    </Section>
  );
}
