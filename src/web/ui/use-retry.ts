import { useLocation, useNavigate } from 'react-router';
import { refresh } from '../common/queries.ts';

/** Loads what failed again, without the reload that would leave an offline browser on its own error. */
export function useRetry(): () => void {
  const navigate = useNavigate();
  const here = useLocation();
  return () => {
    refresh();
    // Any navigation clears a route's error.
    void navigate(here, { replace: true, preventScrollReset: true });
  };
}
