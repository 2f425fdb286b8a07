/* eslint-disable */
import * as types from './graphql.ts';



/**
 * Map of all GraphQL operations in the project.
 *
 * This map has several performance disadvantages:
 * 1. It is not tree-shakeable, so it will include all operations in the project.
 * 2. It is not minifiable, so the string of a GraphQL query will be multiple times inside the bundle.
 * 3. It does not support dead code elimination, so it will add unused operations.
 *
 * Therefore it is highly recommended to use the babel or swc plugin for production.
 * Learn more about it here: https://the-guild.dev/graphql/codegen/plugins/presets/preset-client#reducing-bundle-size
 */
type Documents = {
    "\n    query ListEvents($start: FeedBeginning, $limit: Int = 25, $cursor: String) {\n      eventFeed(start: $start, first: $limit, after: $cursor) {\n        nodes\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  ": typeof types.ListEventsDocument,
    "\n    query GetMe {\n      me {\n        tenant {\n          id\n          name\n          country\n          timeZone\n        }\n        key {\n          id\n          prefix\n          scopes\n          rateLimitPerMinute\n        }\n      }\n    }\n  ": typeof types.GetMeDocument,
    "\n  fragment Check on LotteryCheck {\n    gameId\n    lottery\n    contest\n    date\n    hits\n    matched\n    secondHits\n    extraHits\n    prizes {\n      tier\n      count\n      amountCents\n    }\n    amountCents\n  }\n": typeof types.CheckFragmentDoc,
    "\n      query ListGameChecks($id: ID!, $page: Int = 1, $pageSize: Int = 25) {\n        gameChecks(gameId: $id, page: $page, first: $pageSize) {\n          nodes {\n            ...Check\n          }\n          totalCount\n        }\n      }\n    ": typeof types.ListGameChecksDocument,
    "\n      query CheckBet(\n        $gameId: ID\n        $lottery: String\n        $numbers: [Int!]\n        $columns: [[Int!]!]\n        $clovers: [Int!]\n        $month: Int\n        $team: String\n        $mirror: Boolean\n        $contest: Int\n      ) {\n        checkBet(\n          input: {\n            gameId: $gameId\n            lottery: $lottery\n            numbers: $numbers\n            columns: $columns\n            clovers: $clovers\n            month: $month\n            team: $team\n            mirror: $mirror\n            contest: $contest\n          }\n        ) {\n          ...Check\n        }\n      }\n    ": typeof types.CheckBetDocument,
    "\n  fragment GeneratorRun on GeneratorRun {\n    id\n    lottery\n    seed\n    games {\n      numbers\n      columns\n      clovers\n      month\n      team\n      mirror\n    }\n    priceCents\n    guarantee {\n      numbers\n      hits\n      drawn\n      verifiedOutcomes\n    }\n    createdAt\n  }\n": typeof types.GeneratorRunFragmentDoc,
    "\n      mutation GenerateGames(\n        $lottery: String!\n        $count: Int\n        $seed: String\n        $picks: Int\n        $fixed: [Int!]\n        $excluded: [Int!]\n        $minEven: Int\n        $maxEven: Int\n        $minSum: Int\n        $maxSum: Int\n        $maxRun: Int\n        $neverDrawn: Boolean\n        $clovers: [Int!]\n        $month: Int\n        $team: String\n        $mirror: Boolean\n      ) {\n        generateGames(\n          input: {\n            lottery: $lottery\n            count: $count\n            seed: $seed\n            picks: $picks\n            fixed: $fixed\n            excluded: $excluded\n            minEven: $minEven\n            maxEven: $maxEven\n            minSum: $minSum\n            maxSum: $maxSum\n            maxRun: $maxRun\n            neverDrawn: $neverDrawn\n            clovers: $clovers\n            month: $month\n            team: $team\n            mirror: $mirror\n          }\n        ) {\n          run {\n            ...GeneratorRun\n          }\n        }\n      }\n    ": typeof types.GenerateGamesDocument,
    "\n      mutation BuildWheel(\n        $lottery: String!\n        $numbers: [Int!]!\n        $hits: Int!\n        $drawn: Int\n        $team: String\n      ) {\n        buildWheel(\n          input: { lottery: $lottery, numbers: $numbers, hits: $hits, drawn: $drawn, team: $team }\n        ) {\n          run {\n            ...GeneratorRun\n          }\n        }\n      }\n    ": typeof types.BuildWheelDocument,
    "\n      query GetGeneratorRun($id: ID!) {\n        generatorRun(id: $id) {\n          ...GeneratorRun\n        }\n      }\n    ": typeof types.GetGeneratorRunDocument,
    "\n      mutation SaveGeneratedGames($id: ID!, $walletId: ID) {\n        saveGeneratedGames(runId: $id, walletId: $walletId) {\n          games {\n            ...Game\n          }\n        }\n      }\n    ": typeof types.SaveGeneratedGamesDocument,
    "\n  fragment GameImport on GameImport {\n    id\n    walletId\n    lottery\n    dryRun\n    status\n    gameCount\n    written\n    problems {\n      row\n      column\n      message\n    }\n    createdAt\n  }\n": typeof types.GameImportFragmentDoc,
    "\n      mutation CreateGamesUpload {\n        createGamesUpload {\n          id\n          url\n        }\n      }\n    ": typeof types.CreateGamesUploadDocument,
    "\n      mutation ImportGames($id: ID!, $uploadId: ID!, $lottery: String!, $dryRun: Boolean = false) {\n        importGames(\n          input: { walletId: $id, uploadId: $uploadId, lottery: $lottery, dryRun: $dryRun }\n        ) {\n          gameImport {\n            ...GameImport\n          }\n        }\n      }\n    ": typeof types.ImportGamesDocument,
    "\n      query GetGameImport($id: ID!) {\n        gameImport(id: $id) {\n          ...GameImport\n        }\n      }\n    ": typeof types.GetGameImportDocument,
    "\n  fragment LabProject on LabProject {\n    id\n    name\n    lottery\n    walletId\n    gameCount\n    recipe {\n      picks\n      fixed\n      excluded\n      minEven\n      maxEven\n      minSum\n      maxSum\n      maxRun\n      neverDrawn\n      clovers\n      month\n      team\n      mirror\n    }\n    seed\n    createdAt\n  }\n": typeof types.LabProjectFragmentDoc,
    "\n  fragment PlayOutcome on PlayOutcome {\n    prizeCents\n    netCents\n    returnRate\n    unpricedPrizes\n  }\n": typeof types.PlayOutcomeFragmentDoc,
    "\n  fragment Simulation on Simulation {\n    id\n    projectId\n    kind\n    fromContest\n    toContest\n    draws\n    seed\n    status\n    progress\n    error\n    result {\n      games\n      draws\n      costCents\n      drawsAtAssumedPrice\n      played {\n        ...PlayOutcome\n      }\n      random {\n        ...PlayOutcome\n      }\n      tiers {\n        tier\n        won\n        wonAtRandom\n        expected\n      }\n      balance {\n        at\n        netCents\n        randomNetCents\n      }\n      notice\n    }\n    createdAt\n  }\n": typeof types.SimulationFragmentDoc,
    "\n      query ListLabProjects($page: Int = 1, $pageSize: Int = 25) {\n        labProjects(page: $page, first: $pageSize) {\n          nodes {\n            ...LabProject\n          }\n          totalCount\n        }\n      }\n    ": typeof types.ListLabProjectsDocument,
    "\n      mutation CreateLabProject(\n        $name: String!\n        $lottery: String!\n        $walletId: ID\n        $gameCount: Int\n        $recipe: GameRecipeInput\n        $seed: String\n      ) {\n        createLabProject(\n          input: {\n            name: $name\n            lottery: $lottery\n            walletId: $walletId\n            gameCount: $gameCount\n            recipe: $recipe\n            seed: $seed\n          }\n        ) {\n          project {\n            ...LabProject\n          }\n        }\n      }\n    ": typeof types.CreateLabProjectDocument,
    "\n      query GetLabProject($id: ID!) {\n        labProject(id: $id) {\n          ...LabProject\n        }\n      }\n    ": typeof types.GetLabProjectDocument,
    "\n      query ListSimulations($id: ID!, $page: Int = 1, $pageSize: Int = 25) {\n        simulations(projectId: $id, page: $page, first: $pageSize) {\n          nodes {\n            ...Simulation\n          }\n          totalCount\n        }\n      }\n    ": typeof types.ListSimulationsDocument,
    "\n      mutation StartSimulation(\n        $id: ID!\n        $kind: SimulationKind\n        $fromContest: Int\n        $toContest: Int\n        $draws: Int\n        $seed: String\n      ) {\n        startSimulation(\n          input: {\n            projectId: $id\n            kind: $kind\n            fromContest: $fromContest\n            toContest: $toContest\n            draws: $draws\n            seed: $seed\n          }\n        ) {\n          simulation {\n            ...Simulation\n          }\n        }\n      }\n    ": typeof types.StartSimulationDocument,
    "\n      query GetSimulation($id: ID!) {\n        simulation(id: $id) {\n          ...Simulation\n        }\n      }\n    ": typeof types.GetSimulationDocument,
    "\n      mutation CancelSimulation($id: ID!) {\n        cancelSimulation(id: $id) {\n          simulation {\n            ...Simulation\n          }\n        }\n      }\n    ": typeof types.CancelSimulationDocument,
    "\n  fragment WalletReport on WalletReport {\n    id\n    walletId\n    status\n    downloadUrl\n    createdAt\n  }\n": typeof types.WalletReportFragmentDoc,
    "\n      mutation CreateWalletReport($id: ID!) {\n        createWalletReport(walletId: $id) {\n          report {\n            ...WalletReport\n          }\n        }\n      }\n    ": typeof types.CreateWalletReportDocument,
    "\n      query GetWalletReport($id: ID!) {\n        walletReport(id: $id) {\n          ...WalletReport\n        }\n      }\n    ": typeof types.GetWalletReportDocument,
    "\n  fragment LotteryDraw on LotteryDraw {\n    lottery\n    number\n    date\n    numbers\n    secondNumbers\n    clovers\n    month\n    team\n    tickets\n    prizes {\n      tier\n      winners\n      amountCents\n    }\n    revision\n  }\n": typeof types.LotteryDrawFragmentDoc,
    "\n      query ListLotteryDraws(\n        $slug: String!\n        $from: Int\n        $to: Int\n        $fromDate: Day\n        $toDate: Day\n        $page: Int = 1\n        $pageSize: Int = 25\n      ) {\n        lotteryDraws(\n          slug: $slug\n          from: $from\n          to: $to\n          fromDate: $fromDate\n          toDate: $toDate\n          page: $page\n          first: $pageSize\n        ) {\n          nodes {\n            ...LotteryDraw\n          }\n          totalCount\n        }\n      }\n    ": typeof types.ListLotteryDrawsDocument,
    "\n      query GetLatestDraw($slug: String!) {\n        lotteryDraw(slug: $slug) {\n          ...LotteryDraw\n        }\n      }\n    ": typeof types.GetLatestDrawDocument,
    "\n      query GetLotteryDraw($slug: String!, $number: Int!) {\n        lotteryDraw(slug: $slug, number: $number) {\n          ...LotteryDraw\n        }\n      }\n    ": typeof types.GetLotteryDrawDocument,
    "\n  fragment Lottery on Lottery {\n    slug\n    name\n    kind\n    lowest\n    highest\n    drawn\n    minPicks\n    maxPicks\n    extra\n    hasSecondDraw\n    hasMirror\n    priceCents\n    tiers {\n      id\n      fixedCents\n    }\n    terms {\n      from\n      priceCents\n      tiers {\n        id\n        fixedCents\n      }\n    }\n  }\n": typeof types.LotteryFragmentDoc,
    "\n      query ListLotteries($page: Int = 1, $pageSize: Int = 25) {\n        lotteries(page: $page, first: $pageSize) {\n          nodes {\n            ...Lottery\n          }\n          totalCount\n        }\n      }\n    ": typeof types.ListLotteriesDocument,
    "\n      query GetLottery($slug: String!) {\n        lottery(slug: $slug) {\n          ...Lottery\n        }\n      }\n    ": typeof types.GetLotteryDocument,
    "\n      query GetProbabilities($slug: String!, $picks: Int, $clovers: Int) {\n        lotteryProbabilities(slug: $slug, picks: $picks, clovers: $clovers) {\n          lottery\n          picks\n          clovers\n          minimumBets\n          priceCents\n          tiers {\n            tier\n            hits\n            oneIn\n            probability\n            favourable\n            total\n          }\n        }\n      }\n    ": typeof types.GetProbabilitiesDocument,
    "\n  fragment StatisticsSummary on LotteryStatistics {\n    lottery\n    draws\n    drawings\n    firstContest\n    lastContest\n    frequency {\n      number\n      column\n      count\n      expected\n      delay\n      longestDelay\n    }\n    chanceTest {\n      chiSquare\n      degreesOfFreedom\n      pValue\n      isUnusual\n    }\n    notice\n  }\n": typeof types.StatisticsSummaryFragmentDoc,
    "\n  fragment ValueFrequency on ValueFrequency {\n    from\n    to\n    count\n    expected\n  }\n": typeof types.ValueFrequencyFragmentDoc,
    "\n      query GetStatistics(\n        $slug: String!\n        $from: Int\n        $to: Int\n        $fromDate: Day\n        $toDate: Day\n        $last: Int\n      ) {\n        lotteryStatistics(\n          slug: $slug\n          from: $from\n          to: $to\n          fromDate: $fromDate\n          toDate: $toDate\n          last: $last\n        ) {\n          ...StatisticsSummary\n          pairs {\n            numbers\n            count\n            expected\n          }\n          parity {\n            ...ValueFrequency\n          }\n          sums {\n            ...ValueFrequency\n          }\n          repeats {\n            ...ValueFrequency\n          }\n        }\n      }\n    ": typeof types.GetStatisticsDocument,
    "\n      query GetPublicStatistics(\n        $slug: String!\n        $from: Int\n        $to: Int\n        $fromDate: Day\n        $toDate: Day\n        $last: Int\n      ) {\n        lotteryStatistics(\n          slug: $slug\n          from: $from\n          to: $to\n          fromDate: $fromDate\n          toDate: $toDate\n          last: $last\n        ) {\n          ...StatisticsSummary\n        }\n      }\n    ": typeof types.GetPublicStatisticsDocument,
    "\n  fragment Game on LotteryGame {\n    id\n    walletId\n    lottery\n    label\n    numbers\n    columns\n    clovers\n    month\n    team\n    mirror\n    firstContest\n    lastContest\n    priceCents\n    createdAt\n  }\n": typeof types.GameFragmentDoc,
    "\n      query ListGames($walletId: ID, $lottery: String, $page: Int = 1, $pageSize: Int = 25) {\n        games(filter: { walletId: $walletId, lottery: $lottery }, page: $page, first: $pageSize) {\n          nodes {\n            ...Game\n          }\n          totalCount\n        }\n      }\n    ": typeof types.ListGamesDocument,
    "\n      mutation CreateGame(\n        $lottery: String!\n        $walletId: ID\n        $label: String\n        $numbers: [Int!]\n        $columns: [[Int!]!]\n        $clovers: [Int!]\n        $month: Int\n        $team: String\n        $mirror: Boolean\n        $firstContest: Int\n        $lastContest: Int\n      ) {\n        createGame(\n          input: {\n            lottery: $lottery\n            walletId: $walletId\n            label: $label\n            numbers: $numbers\n            columns: $columns\n            clovers: $clovers\n            month: $month\n            team: $team\n            mirror: $mirror\n            firstContest: $firstContest\n            lastContest: $lastContest\n          }\n        ) {\n          game {\n            ...Game\n          }\n        }\n      }\n    ": typeof types.CreateGameDocument,
    "\n      query GetGame($id: ID!) {\n        game(id: $id) {\n          ...Game\n        }\n      }\n    ": typeof types.GetGameDocument,
    "\n      mutation UpdateGame(\n        $id: ID!\n        $walletId: ID\n        $label: String\n        $numbers: [Int!]\n        $columns: [[Int!]!]\n        $clovers: [Int!]\n        $month: Int\n        $team: String\n        $mirror: Boolean\n        $firstContest: Int\n        $lastContest: Int\n      ) {\n        updateGame(\n          id: $id\n          input: {\n            walletId: $walletId\n            label: $label\n            numbers: $numbers\n            columns: $columns\n            clovers: $clovers\n            month: $month\n            team: $team\n            mirror: $mirror\n            firstContest: $firstContest\n            lastContest: $lastContest\n          }\n        ) {\n          game {\n            ...Game\n          }\n        }\n      }\n    ": typeof types.UpdateGameDocument,
    "\n      mutation DeleteGame($id: ID!) {\n        deleteGame(id: $id) {\n          game {\n            ...Game\n          }\n        }\n      }\n    ": typeof types.DeleteGameDocument,
    "\n  fragment Wallet on Wallet {\n    id\n    name\n    gameCount\n    createdAt\n  }\n": typeof types.WalletFragmentDoc,
    "\n      query ListWallets($page: Int = 1, $pageSize: Int = 25) {\n        wallets(page: $page, first: $pageSize) {\n          nodes {\n            ...Wallet\n          }\n          totalCount\n        }\n      }\n    ": typeof types.ListWalletsDocument,
    "\n      mutation CreateWallet($name: String!) {\n        createWallet(name: $name) {\n          wallet {\n            ...Wallet\n          }\n        }\n      }\n    ": typeof types.CreateWalletDocument,
    "\n      query GetWallet($id: ID!) {\n        wallet(id: $id) {\n          ...Wallet\n        }\n      }\n    ": typeof types.GetWalletDocument,
    "\n      mutation RenameWallet($id: ID!, $name: String!) {\n        renameWallet(id: $id, name: $name) {\n          wallet {\n            ...Wallet\n          }\n        }\n      }\n    ": typeof types.RenameWalletDocument,
    "\n  fragment Delivery on WebhookDelivery {\n    id\n    endpointId\n    eventId\n    eventType\n    status\n    reason\n    nextAttemptAt\n    attempts {\n      cycle\n      number\n      startedAt\n      durationMs\n      responseStatus\n      responseExcerpt\n      error\n    }\n    createdAt\n  }\n": typeof types.DeliveryFragmentDoc,
    "\n      query ListDeliveries(\n        $id: ID!\n        $status: WebhookDeliveryStatus\n        $page: Int = 1\n        $pageSize: Int = 25\n      ) {\n        webhookDeliveries(\n          endpointId: $id\n          filter: { status: $status }\n          page: $page\n          first: $pageSize\n        ) {\n          nodes {\n            ...Delivery\n          }\n          totalCount\n        }\n      }\n    ": typeof types.ListDeliveriesDocument,
    "\n      mutation SendTestEvent($id: ID!, $eventType: String) {\n        sendTestEvent(endpointId: $id, eventType: $eventType) {\n          delivery {\n            ...Delivery\n          }\n        }\n      }\n    ": typeof types.SendTestEventDocument,
    "\n      mutation ResendDelivery($id: ID!) {\n        resendWebhookDelivery(id: $id) {\n          delivery {\n            ...Delivery\n          }\n        }\n      }\n    ": typeof types.ResendDeliveryDocument,
    "\n  fragment Endpoint on WebhookEndpoint {\n    id\n    name\n    url\n    eventTypes\n    status\n    rateLimitPerSecond\n    consecutiveFailures\n    isRotating\n    missedSince\n    createdAt\n  }\n": typeof types.EndpointFragmentDoc,
    "\n      query ListEndpoints($page: Int = 1, $pageSize: Int = 25) {\n        webhookEndpoints(page: $page, first: $pageSize) {\n          nodes {\n            ...Endpoint\n          }\n          totalCount\n        }\n      }\n    ": typeof types.ListEndpointsDocument,
    "\n      mutation CreateEndpoint(\n        $url: String!\n        $name: String\n        $eventTypes: [String!]\n        $rateLimitPerSecond: Int\n      ) {\n        createWebhookEndpoint(\n          input: {\n            product: LOTTERIES\n            url: $url\n            name: $name\n            eventTypes: $eventTypes\n            rateLimitPerSecond: $rateLimitPerSecond\n          }\n        ) {\n          endpoint {\n            ...Endpoint\n          }\n          secret\n        }\n      }\n    ": typeof types.CreateEndpointDocument,
    "\n      query GetEndpoint($id: ID!) {\n        webhookEndpoint(id: $id) {\n          ...Endpoint\n        }\n      }\n    ": typeof types.GetEndpointDocument,
    "\n      mutation UpdateEndpoint(\n        $id: ID!\n        $url: String\n        $name: String\n        $eventTypes: [String!]\n        $rateLimitPerSecond: Int\n      ) {\n        updateWebhookEndpoint(\n          input: {\n            id: $id\n            url: $url\n            name: $name\n            eventTypes: $eventTypes\n            rateLimitPerSecond: $rateLimitPerSecond\n          }\n        ) {\n          endpoint {\n            ...Endpoint\n          }\n        }\n      }\n    ": typeof types.UpdateEndpointDocument,
    "\n      mutation DeleteEndpoint($id: ID!) {\n        deleteWebhookEndpoint(id: $id) {\n          endpoint {\n            ...Endpoint\n          }\n        }\n      }\n    ": typeof types.DeleteEndpointDocument,
    "\n      mutation PauseEndpoint($id: ID!) {\n        pauseWebhookEndpoint(id: $id) {\n          endpoint {\n            ...Endpoint\n          }\n        }\n      }\n    ": typeof types.PauseEndpointDocument,
    "\n      mutation ResumeEndpoint($id: ID!, $recover: Boolean = false) {\n        resumeWebhookEndpoint(id: $id, recover: $recover) {\n          endpoint {\n            ...Endpoint\n          }\n        }\n      }\n    ": typeof types.ResumeEndpointDocument,
    "\n      mutation RotateEndpointSecret($id: ID!, $graceSeconds: Int = 86400) {\n        rotateWebhookSecret(id: $id, graceSeconds: $graceSeconds) {\n          endpoint {\n            ...Endpoint\n          }\n          secret\n        }\n      }\n    ": typeof types.RotateEndpointSecretDocument,
    "\n      mutation ActivateEndpointSecret($id: ID!) {\n        activateWebhookSecret(id: $id) {\n          endpoint {\n            ...Endpoint\n          }\n        }\n      }\n    ": typeof types.ActivateEndpointSecretDocument,
    "\n    query ListDraws($id: ID!, $limit: Int = 25, $cursor: String) {\n      draws(raffleId: $id, first: $limit, after: $cursor) {\n        nodes {\n          id\n          raffleId\n          attempt\n          method\n          contest {\n            name\n            drawsAt\n          }\n          commitment\n          result\n          unsold\n          winningNumber\n          soldPct\n          winners {\n            prize\n            number\n            ticketCode\n          }\n          voidReason\n          executedAt\n          publishedAt\n          proof\n        }\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  ": typeof types.ListDrawsDocument,
    "\n  fragment Order on Order {\n    id\n    code\n    raffleId\n    status\n    qty\n    numbers\n    totalCents\n    currency\n    channel\n    externalRef\n    expiresAt\n    createdAt\n    updatedAt\n    paidAt\n    cancelledAt\n    buyer {\n      name\n      email\n      phone\n    }\n    piiIncluded\n  }\n": typeof types.OrderFragmentDoc,
    "\n    query ListOrders(\n      $status: OrderStatus\n      $raffleId: ID\n      $createdFrom: TimeBound\n      $createdTo: TimeBound\n      $updatedSince: TimeBound\n      $include: [OrderInclusion!]\n      $limit: Int = 25\n      $cursor: String\n    ) {\n      orders(\n        filter: {\n          status: $status\n          raffleId: $raffleId\n          createdFrom: $createdFrom\n          createdTo: $createdTo\n          updatedSince: $updatedSince\n        }\n        include: $include\n        first: $limit\n        after: $cursor\n      ) {\n        nodes {\n          ...Order\n        }\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  ": typeof types.ListOrdersDocument,
    "\n    query GetOrder($id: ID!, $include: [OrderInclusion!]) {\n      order(id: $id, include: $include) {\n        ...Order\n      }\n    }\n  ": typeof types.GetOrderDocument,
    "\n    mutation CreateOrder(\n      $id: ID!\n      $idempotencyKey: String!\n      $buyerName: String!\n      $buyerEmail: String\n      $buyerPhone: String!\n      $whatsappConsent: Boolean!\n      $ageConfirmed: Boolean!\n      $quantity: Int\n      $numbers: [Int!]\n      $externalRef: String\n    ) {\n      reserveNumbers(\n        input: {\n          raffleId: $id\n          idempotencyKey: $idempotencyKey\n          buyerName: $buyerName\n          buyerEmail: $buyerEmail\n          buyerPhone: $buyerPhone\n          whatsappConsent: $whatsappConsent\n          ageConfirmed: $ageConfirmed\n          quantity: $quantity\n          numbers: $numbers\n          externalRef: $externalRef\n        }\n      ) {\n        replayed\n        order {\n          ...Order\n          paymentInstructions {\n            amountCents\n            currency\n            reference\n            payBy\n            orderUrl\n            spei {\n              clabe\n              beneficiary\n            }\n            pixCode\n            checkouts {\n              gateway\n              url\n            }\n            note\n          }\n        }\n      }\n    }\n  ": typeof types.CreateOrderDocument,
    "\n  fragment Raffle on Raffle {\n    id\n    title\n    description\n    status\n    country\n    currency\n    priceCents\n    firstNumber\n    lastNumber\n    numberCount\n    padding\n    holdMinutes\n    maxPerOrder\n    maxPerBuyer\n    drawRule {\n      method\n      formula\n      lotteryNumbers\n      whenUnsold\n    }\n    prizes {\n      title\n      description\n    }\n    bundles {\n      quantity\n      priceCents\n    }\n    imageUrl\n    rulesText\n    permitNumber\n    timeZone\n    minimumSoldPct\n    contest {\n      name\n      drawsAt\n    }\n    frozenTickets {\n      count\n      sha256\n    }\n    commitments {\n      hash\n      contest {\n        name\n        drawsAt\n      }\n      committedAt\n    }\n    closesAt\n    createdAt\n    publishedAt\n    closedAt\n  }\n": typeof types.RaffleFragmentDoc,
    "\n    query ListRaffles($status: RaffleStatus, $limit: Int = 25, $cursor: String) {\n      raffles(filter: { status: $status }, first: $limit, after: $cursor) {\n        nodes {\n          ...Raffle\n        }\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  ": typeof types.ListRafflesDocument,
    "\n    query GetRaffle($id: ID!) {\n      raffle(id: $id) {\n        ...Raffle\n      }\n    }\n  ": typeof types.GetRaffleDocument,
    "\n    query GetAvailability($id: ID!, $from: Int, $to: Int) {\n      availability(raffleId: $id, from: $from, to: $to) {\n        raffleId\n        total\n        available\n        reserved\n        sold\n        from\n        to\n        taken {\n          from\n          to\n        }\n      }\n    }\n  ": typeof types.GetAvailabilityDocument,
    "\n    query GetSales(\n      $from: TimeBound\n      $to: TimeBound\n      $raffleId: ID\n      $groupBy: SalesGrouping\n      $timeZone: String\n      $limit: Int = 25\n      $cursor: String\n    ) {\n      sales(\n        from: $from\n        to: $to\n        raffleId: $raffleId\n        groupBy: $groupBy\n        timeZone: $timeZone\n        first: $limit\n        after: $cursor\n      ) {\n        nodes {\n          raffleId\n          day\n          currency\n          grossCents\n          refundedCents\n          netCents\n        }\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  ": typeof types.GetSalesDocument,
    "\n    query ListTickets($id: ID!, $limit: Int = 100, $cursor: String) {\n      tickets(raffleId: $id, first: $limit, after: $cursor) {\n        nodes {\n          id\n          raffleId\n          orderId\n          number\n          code\n          issuedAt\n        }\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  ": typeof types.ListTicketsDocument,
};
const documents: Documents = {
    "\n    query ListEvents($start: FeedBeginning, $limit: Int = 25, $cursor: String) {\n      eventFeed(start: $start, first: $limit, after: $cursor) {\n        nodes\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  ": types.ListEventsDocument,
    "\n    query GetMe {\n      me {\n        tenant {\n          id\n          name\n          country\n          timeZone\n        }\n        key {\n          id\n          prefix\n          scopes\n          rateLimitPerMinute\n        }\n      }\n    }\n  ": types.GetMeDocument,
    "\n  fragment Check on LotteryCheck {\n    gameId\n    lottery\n    contest\n    date\n    hits\n    matched\n    secondHits\n    extraHits\n    prizes {\n      tier\n      count\n      amountCents\n    }\n    amountCents\n  }\n": types.CheckFragmentDoc,
    "\n      query ListGameChecks($id: ID!, $page: Int = 1, $pageSize: Int = 25) {\n        gameChecks(gameId: $id, page: $page, first: $pageSize) {\n          nodes {\n            ...Check\n          }\n          totalCount\n        }\n      }\n    ": types.ListGameChecksDocument,
    "\n      query CheckBet(\n        $gameId: ID\n        $lottery: String\n        $numbers: [Int!]\n        $columns: [[Int!]!]\n        $clovers: [Int!]\n        $month: Int\n        $team: String\n        $mirror: Boolean\n        $contest: Int\n      ) {\n        checkBet(\n          input: {\n            gameId: $gameId\n            lottery: $lottery\n            numbers: $numbers\n            columns: $columns\n            clovers: $clovers\n            month: $month\n            team: $team\n            mirror: $mirror\n            contest: $contest\n          }\n        ) {\n          ...Check\n        }\n      }\n    ": types.CheckBetDocument,
    "\n  fragment GeneratorRun on GeneratorRun {\n    id\n    lottery\n    seed\n    games {\n      numbers\n      columns\n      clovers\n      month\n      team\n      mirror\n    }\n    priceCents\n    guarantee {\n      numbers\n      hits\n      drawn\n      verifiedOutcomes\n    }\n    createdAt\n  }\n": types.GeneratorRunFragmentDoc,
    "\n      mutation GenerateGames(\n        $lottery: String!\n        $count: Int\n        $seed: String\n        $picks: Int\n        $fixed: [Int!]\n        $excluded: [Int!]\n        $minEven: Int\n        $maxEven: Int\n        $minSum: Int\n        $maxSum: Int\n        $maxRun: Int\n        $neverDrawn: Boolean\n        $clovers: [Int!]\n        $month: Int\n        $team: String\n        $mirror: Boolean\n      ) {\n        generateGames(\n          input: {\n            lottery: $lottery\n            count: $count\n            seed: $seed\n            picks: $picks\n            fixed: $fixed\n            excluded: $excluded\n            minEven: $minEven\n            maxEven: $maxEven\n            minSum: $minSum\n            maxSum: $maxSum\n            maxRun: $maxRun\n            neverDrawn: $neverDrawn\n            clovers: $clovers\n            month: $month\n            team: $team\n            mirror: $mirror\n          }\n        ) {\n          run {\n            ...GeneratorRun\n          }\n        }\n      }\n    ": types.GenerateGamesDocument,
    "\n      mutation BuildWheel(\n        $lottery: String!\n        $numbers: [Int!]!\n        $hits: Int!\n        $drawn: Int\n        $team: String\n      ) {\n        buildWheel(\n          input: { lottery: $lottery, numbers: $numbers, hits: $hits, drawn: $drawn, team: $team }\n        ) {\n          run {\n            ...GeneratorRun\n          }\n        }\n      }\n    ": types.BuildWheelDocument,
    "\n      query GetGeneratorRun($id: ID!) {\n        generatorRun(id: $id) {\n          ...GeneratorRun\n        }\n      }\n    ": types.GetGeneratorRunDocument,
    "\n      mutation SaveGeneratedGames($id: ID!, $walletId: ID) {\n        saveGeneratedGames(runId: $id, walletId: $walletId) {\n          games {\n            ...Game\n          }\n        }\n      }\n    ": types.SaveGeneratedGamesDocument,
    "\n  fragment GameImport on GameImport {\n    id\n    walletId\n    lottery\n    dryRun\n    status\n    gameCount\n    written\n    problems {\n      row\n      column\n      message\n    }\n    createdAt\n  }\n": types.GameImportFragmentDoc,
    "\n      mutation CreateGamesUpload {\n        createGamesUpload {\n          id\n          url\n        }\n      }\n    ": types.CreateGamesUploadDocument,
    "\n      mutation ImportGames($id: ID!, $uploadId: ID!, $lottery: String!, $dryRun: Boolean = false) {\n        importGames(\n          input: { walletId: $id, uploadId: $uploadId, lottery: $lottery, dryRun: $dryRun }\n        ) {\n          gameImport {\n            ...GameImport\n          }\n        }\n      }\n    ": types.ImportGamesDocument,
    "\n      query GetGameImport($id: ID!) {\n        gameImport(id: $id) {\n          ...GameImport\n        }\n      }\n    ": types.GetGameImportDocument,
    "\n  fragment LabProject on LabProject {\n    id\n    name\n    lottery\n    walletId\n    gameCount\n    recipe {\n      picks\n      fixed\n      excluded\n      minEven\n      maxEven\n      minSum\n      maxSum\n      maxRun\n      neverDrawn\n      clovers\n      month\n      team\n      mirror\n    }\n    seed\n    createdAt\n  }\n": types.LabProjectFragmentDoc,
    "\n  fragment PlayOutcome on PlayOutcome {\n    prizeCents\n    netCents\n    returnRate\n    unpricedPrizes\n  }\n": types.PlayOutcomeFragmentDoc,
    "\n  fragment Simulation on Simulation {\n    id\n    projectId\n    kind\n    fromContest\n    toContest\n    draws\n    seed\n    status\n    progress\n    error\n    result {\n      games\n      draws\n      costCents\n      drawsAtAssumedPrice\n      played {\n        ...PlayOutcome\n      }\n      random {\n        ...PlayOutcome\n      }\n      tiers {\n        tier\n        won\n        wonAtRandom\n        expected\n      }\n      balance {\n        at\n        netCents\n        randomNetCents\n      }\n      notice\n    }\n    createdAt\n  }\n": types.SimulationFragmentDoc,
    "\n      query ListLabProjects($page: Int = 1, $pageSize: Int = 25) {\n        labProjects(page: $page, first: $pageSize) {\n          nodes {\n            ...LabProject\n          }\n          totalCount\n        }\n      }\n    ": types.ListLabProjectsDocument,
    "\n      mutation CreateLabProject(\n        $name: String!\n        $lottery: String!\n        $walletId: ID\n        $gameCount: Int\n        $recipe: GameRecipeInput\n        $seed: String\n      ) {\n        createLabProject(\n          input: {\n            name: $name\n            lottery: $lottery\n            walletId: $walletId\n            gameCount: $gameCount\n            recipe: $recipe\n            seed: $seed\n          }\n        ) {\n          project {\n            ...LabProject\n          }\n        }\n      }\n    ": types.CreateLabProjectDocument,
    "\n      query GetLabProject($id: ID!) {\n        labProject(id: $id) {\n          ...LabProject\n        }\n      }\n    ": types.GetLabProjectDocument,
    "\n      query ListSimulations($id: ID!, $page: Int = 1, $pageSize: Int = 25) {\n        simulations(projectId: $id, page: $page, first: $pageSize) {\n          nodes {\n            ...Simulation\n          }\n          totalCount\n        }\n      }\n    ": types.ListSimulationsDocument,
    "\n      mutation StartSimulation(\n        $id: ID!\n        $kind: SimulationKind\n        $fromContest: Int\n        $toContest: Int\n        $draws: Int\n        $seed: String\n      ) {\n        startSimulation(\n          input: {\n            projectId: $id\n            kind: $kind\n            fromContest: $fromContest\n            toContest: $toContest\n            draws: $draws\n            seed: $seed\n          }\n        ) {\n          simulation {\n            ...Simulation\n          }\n        }\n      }\n    ": types.StartSimulationDocument,
    "\n      query GetSimulation($id: ID!) {\n        simulation(id: $id) {\n          ...Simulation\n        }\n      }\n    ": types.GetSimulationDocument,
    "\n      mutation CancelSimulation($id: ID!) {\n        cancelSimulation(id: $id) {\n          simulation {\n            ...Simulation\n          }\n        }\n      }\n    ": types.CancelSimulationDocument,
    "\n  fragment WalletReport on WalletReport {\n    id\n    walletId\n    status\n    downloadUrl\n    createdAt\n  }\n": types.WalletReportFragmentDoc,
    "\n      mutation CreateWalletReport($id: ID!) {\n        createWalletReport(walletId: $id) {\n          report {\n            ...WalletReport\n          }\n        }\n      }\n    ": types.CreateWalletReportDocument,
    "\n      query GetWalletReport($id: ID!) {\n        walletReport(id: $id) {\n          ...WalletReport\n        }\n      }\n    ": types.GetWalletReportDocument,
    "\n  fragment LotteryDraw on LotteryDraw {\n    lottery\n    number\n    date\n    numbers\n    secondNumbers\n    clovers\n    month\n    team\n    tickets\n    prizes {\n      tier\n      winners\n      amountCents\n    }\n    revision\n  }\n": types.LotteryDrawFragmentDoc,
    "\n      query ListLotteryDraws(\n        $slug: String!\n        $from: Int\n        $to: Int\n        $fromDate: Day\n        $toDate: Day\n        $page: Int = 1\n        $pageSize: Int = 25\n      ) {\n        lotteryDraws(\n          slug: $slug\n          from: $from\n          to: $to\n          fromDate: $fromDate\n          toDate: $toDate\n          page: $page\n          first: $pageSize\n        ) {\n          nodes {\n            ...LotteryDraw\n          }\n          totalCount\n        }\n      }\n    ": types.ListLotteryDrawsDocument,
    "\n      query GetLatestDraw($slug: String!) {\n        lotteryDraw(slug: $slug) {\n          ...LotteryDraw\n        }\n      }\n    ": types.GetLatestDrawDocument,
    "\n      query GetLotteryDraw($slug: String!, $number: Int!) {\n        lotteryDraw(slug: $slug, number: $number) {\n          ...LotteryDraw\n        }\n      }\n    ": types.GetLotteryDrawDocument,
    "\n  fragment Lottery on Lottery {\n    slug\n    name\n    kind\n    lowest\n    highest\n    drawn\n    minPicks\n    maxPicks\n    extra\n    hasSecondDraw\n    hasMirror\n    priceCents\n    tiers {\n      id\n      fixedCents\n    }\n    terms {\n      from\n      priceCents\n      tiers {\n        id\n        fixedCents\n      }\n    }\n  }\n": types.LotteryFragmentDoc,
    "\n      query ListLotteries($page: Int = 1, $pageSize: Int = 25) {\n        lotteries(page: $page, first: $pageSize) {\n          nodes {\n            ...Lottery\n          }\n          totalCount\n        }\n      }\n    ": types.ListLotteriesDocument,
    "\n      query GetLottery($slug: String!) {\n        lottery(slug: $slug) {\n          ...Lottery\n        }\n      }\n    ": types.GetLotteryDocument,
    "\n      query GetProbabilities($slug: String!, $picks: Int, $clovers: Int) {\n        lotteryProbabilities(slug: $slug, picks: $picks, clovers: $clovers) {\n          lottery\n          picks\n          clovers\n          minimumBets\n          priceCents\n          tiers {\n            tier\n            hits\n            oneIn\n            probability\n            favourable\n            total\n          }\n        }\n      }\n    ": types.GetProbabilitiesDocument,
    "\n  fragment StatisticsSummary on LotteryStatistics {\n    lottery\n    draws\n    drawings\n    firstContest\n    lastContest\n    frequency {\n      number\n      column\n      count\n      expected\n      delay\n      longestDelay\n    }\n    chanceTest {\n      chiSquare\n      degreesOfFreedom\n      pValue\n      isUnusual\n    }\n    notice\n  }\n": types.StatisticsSummaryFragmentDoc,
    "\n  fragment ValueFrequency on ValueFrequency {\n    from\n    to\n    count\n    expected\n  }\n": types.ValueFrequencyFragmentDoc,
    "\n      query GetStatistics(\n        $slug: String!\n        $from: Int\n        $to: Int\n        $fromDate: Day\n        $toDate: Day\n        $last: Int\n      ) {\n        lotteryStatistics(\n          slug: $slug\n          from: $from\n          to: $to\n          fromDate: $fromDate\n          toDate: $toDate\n          last: $last\n        ) {\n          ...StatisticsSummary\n          pairs {\n            numbers\n            count\n            expected\n          }\n          parity {\n            ...ValueFrequency\n          }\n          sums {\n            ...ValueFrequency\n          }\n          repeats {\n            ...ValueFrequency\n          }\n        }\n      }\n    ": types.GetStatisticsDocument,
    "\n      query GetPublicStatistics(\n        $slug: String!\n        $from: Int\n        $to: Int\n        $fromDate: Day\n        $toDate: Day\n        $last: Int\n      ) {\n        lotteryStatistics(\n          slug: $slug\n          from: $from\n          to: $to\n          fromDate: $fromDate\n          toDate: $toDate\n          last: $last\n        ) {\n          ...StatisticsSummary\n        }\n      }\n    ": types.GetPublicStatisticsDocument,
    "\n  fragment Game on LotteryGame {\n    id\n    walletId\n    lottery\n    label\n    numbers\n    columns\n    clovers\n    month\n    team\n    mirror\n    firstContest\n    lastContest\n    priceCents\n    createdAt\n  }\n": types.GameFragmentDoc,
    "\n      query ListGames($walletId: ID, $lottery: String, $page: Int = 1, $pageSize: Int = 25) {\n        games(filter: { walletId: $walletId, lottery: $lottery }, page: $page, first: $pageSize) {\n          nodes {\n            ...Game\n          }\n          totalCount\n        }\n      }\n    ": types.ListGamesDocument,
    "\n      mutation CreateGame(\n        $lottery: String!\n        $walletId: ID\n        $label: String\n        $numbers: [Int!]\n        $columns: [[Int!]!]\n        $clovers: [Int!]\n        $month: Int\n        $team: String\n        $mirror: Boolean\n        $firstContest: Int\n        $lastContest: Int\n      ) {\n        createGame(\n          input: {\n            lottery: $lottery\n            walletId: $walletId\n            label: $label\n            numbers: $numbers\n            columns: $columns\n            clovers: $clovers\n            month: $month\n            team: $team\n            mirror: $mirror\n            firstContest: $firstContest\n            lastContest: $lastContest\n          }\n        ) {\n          game {\n            ...Game\n          }\n        }\n      }\n    ": types.CreateGameDocument,
    "\n      query GetGame($id: ID!) {\n        game(id: $id) {\n          ...Game\n        }\n      }\n    ": types.GetGameDocument,
    "\n      mutation UpdateGame(\n        $id: ID!\n        $walletId: ID\n        $label: String\n        $numbers: [Int!]\n        $columns: [[Int!]!]\n        $clovers: [Int!]\n        $month: Int\n        $team: String\n        $mirror: Boolean\n        $firstContest: Int\n        $lastContest: Int\n      ) {\n        updateGame(\n          id: $id\n          input: {\n            walletId: $walletId\n            label: $label\n            numbers: $numbers\n            columns: $columns\n            clovers: $clovers\n            month: $month\n            team: $team\n            mirror: $mirror\n            firstContest: $firstContest\n            lastContest: $lastContest\n          }\n        ) {\n          game {\n            ...Game\n          }\n        }\n      }\n    ": types.UpdateGameDocument,
    "\n      mutation DeleteGame($id: ID!) {\n        deleteGame(id: $id) {\n          game {\n            ...Game\n          }\n        }\n      }\n    ": types.DeleteGameDocument,
    "\n  fragment Wallet on Wallet {\n    id\n    name\n    gameCount\n    createdAt\n  }\n": types.WalletFragmentDoc,
    "\n      query ListWallets($page: Int = 1, $pageSize: Int = 25) {\n        wallets(page: $page, first: $pageSize) {\n          nodes {\n            ...Wallet\n          }\n          totalCount\n        }\n      }\n    ": types.ListWalletsDocument,
    "\n      mutation CreateWallet($name: String!) {\n        createWallet(name: $name) {\n          wallet {\n            ...Wallet\n          }\n        }\n      }\n    ": types.CreateWalletDocument,
    "\n      query GetWallet($id: ID!) {\n        wallet(id: $id) {\n          ...Wallet\n        }\n      }\n    ": types.GetWalletDocument,
    "\n      mutation RenameWallet($id: ID!, $name: String!) {\n        renameWallet(id: $id, name: $name) {\n          wallet {\n            ...Wallet\n          }\n        }\n      }\n    ": types.RenameWalletDocument,
    "\n  fragment Delivery on WebhookDelivery {\n    id\n    endpointId\n    eventId\n    eventType\n    status\n    reason\n    nextAttemptAt\n    attempts {\n      cycle\n      number\n      startedAt\n      durationMs\n      responseStatus\n      responseExcerpt\n      error\n    }\n    createdAt\n  }\n": types.DeliveryFragmentDoc,
    "\n      query ListDeliveries(\n        $id: ID!\n        $status: WebhookDeliveryStatus\n        $page: Int = 1\n        $pageSize: Int = 25\n      ) {\n        webhookDeliveries(\n          endpointId: $id\n          filter: { status: $status }\n          page: $page\n          first: $pageSize\n        ) {\n          nodes {\n            ...Delivery\n          }\n          totalCount\n        }\n      }\n    ": types.ListDeliveriesDocument,
    "\n      mutation SendTestEvent($id: ID!, $eventType: String) {\n        sendTestEvent(endpointId: $id, eventType: $eventType) {\n          delivery {\n            ...Delivery\n          }\n        }\n      }\n    ": types.SendTestEventDocument,
    "\n      mutation ResendDelivery($id: ID!) {\n        resendWebhookDelivery(id: $id) {\n          delivery {\n            ...Delivery\n          }\n        }\n      }\n    ": types.ResendDeliveryDocument,
    "\n  fragment Endpoint on WebhookEndpoint {\n    id\n    name\n    url\n    eventTypes\n    status\n    rateLimitPerSecond\n    consecutiveFailures\n    isRotating\n    missedSince\n    createdAt\n  }\n": types.EndpointFragmentDoc,
    "\n      query ListEndpoints($page: Int = 1, $pageSize: Int = 25) {\n        webhookEndpoints(page: $page, first: $pageSize) {\n          nodes {\n            ...Endpoint\n          }\n          totalCount\n        }\n      }\n    ": types.ListEndpointsDocument,
    "\n      mutation CreateEndpoint(\n        $url: String!\n        $name: String\n        $eventTypes: [String!]\n        $rateLimitPerSecond: Int\n      ) {\n        createWebhookEndpoint(\n          input: {\n            product: LOTTERIES\n            url: $url\n            name: $name\n            eventTypes: $eventTypes\n            rateLimitPerSecond: $rateLimitPerSecond\n          }\n        ) {\n          endpoint {\n            ...Endpoint\n          }\n          secret\n        }\n      }\n    ": types.CreateEndpointDocument,
    "\n      query GetEndpoint($id: ID!) {\n        webhookEndpoint(id: $id) {\n          ...Endpoint\n        }\n      }\n    ": types.GetEndpointDocument,
    "\n      mutation UpdateEndpoint(\n        $id: ID!\n        $url: String\n        $name: String\n        $eventTypes: [String!]\n        $rateLimitPerSecond: Int\n      ) {\n        updateWebhookEndpoint(\n          input: {\n            id: $id\n            url: $url\n            name: $name\n            eventTypes: $eventTypes\n            rateLimitPerSecond: $rateLimitPerSecond\n          }\n        ) {\n          endpoint {\n            ...Endpoint\n          }\n        }\n      }\n    ": types.UpdateEndpointDocument,
    "\n      mutation DeleteEndpoint($id: ID!) {\n        deleteWebhookEndpoint(id: $id) {\n          endpoint {\n            ...Endpoint\n          }\n        }\n      }\n    ": types.DeleteEndpointDocument,
    "\n      mutation PauseEndpoint($id: ID!) {\n        pauseWebhookEndpoint(id: $id) {\n          endpoint {\n            ...Endpoint\n          }\n        }\n      }\n    ": types.PauseEndpointDocument,
    "\n      mutation ResumeEndpoint($id: ID!, $recover: Boolean = false) {\n        resumeWebhookEndpoint(id: $id, recover: $recover) {\n          endpoint {\n            ...Endpoint\n          }\n        }\n      }\n    ": types.ResumeEndpointDocument,
    "\n      mutation RotateEndpointSecret($id: ID!, $graceSeconds: Int = 86400) {\n        rotateWebhookSecret(id: $id, graceSeconds: $graceSeconds) {\n          endpoint {\n            ...Endpoint\n          }\n          secret\n        }\n      }\n    ": types.RotateEndpointSecretDocument,
    "\n      mutation ActivateEndpointSecret($id: ID!) {\n        activateWebhookSecret(id: $id) {\n          endpoint {\n            ...Endpoint\n          }\n        }\n      }\n    ": types.ActivateEndpointSecretDocument,
    "\n    query ListDraws($id: ID!, $limit: Int = 25, $cursor: String) {\n      draws(raffleId: $id, first: $limit, after: $cursor) {\n        nodes {\n          id\n          raffleId\n          attempt\n          method\n          contest {\n            name\n            drawsAt\n          }\n          commitment\n          result\n          unsold\n          winningNumber\n          soldPct\n          winners {\n            prize\n            number\n            ticketCode\n          }\n          voidReason\n          executedAt\n          publishedAt\n          proof\n        }\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  ": types.ListDrawsDocument,
    "\n  fragment Order on Order {\n    id\n    code\n    raffleId\n    status\n    qty\n    numbers\n    totalCents\n    currency\n    channel\n    externalRef\n    expiresAt\n    createdAt\n    updatedAt\n    paidAt\n    cancelledAt\n    buyer {\n      name\n      email\n      phone\n    }\n    piiIncluded\n  }\n": types.OrderFragmentDoc,
    "\n    query ListOrders(\n      $status: OrderStatus\n      $raffleId: ID\n      $createdFrom: TimeBound\n      $createdTo: TimeBound\n      $updatedSince: TimeBound\n      $include: [OrderInclusion!]\n      $limit: Int = 25\n      $cursor: String\n    ) {\n      orders(\n        filter: {\n          status: $status\n          raffleId: $raffleId\n          createdFrom: $createdFrom\n          createdTo: $createdTo\n          updatedSince: $updatedSince\n        }\n        include: $include\n        first: $limit\n        after: $cursor\n      ) {\n        nodes {\n          ...Order\n        }\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  ": types.ListOrdersDocument,
    "\n    query GetOrder($id: ID!, $include: [OrderInclusion!]) {\n      order(id: $id, include: $include) {\n        ...Order\n      }\n    }\n  ": types.GetOrderDocument,
    "\n    mutation CreateOrder(\n      $id: ID!\n      $idempotencyKey: String!\n      $buyerName: String!\n      $buyerEmail: String\n      $buyerPhone: String!\n      $whatsappConsent: Boolean!\n      $ageConfirmed: Boolean!\n      $quantity: Int\n      $numbers: [Int!]\n      $externalRef: String\n    ) {\n      reserveNumbers(\n        input: {\n          raffleId: $id\n          idempotencyKey: $idempotencyKey\n          buyerName: $buyerName\n          buyerEmail: $buyerEmail\n          buyerPhone: $buyerPhone\n          whatsappConsent: $whatsappConsent\n          ageConfirmed: $ageConfirmed\n          quantity: $quantity\n          numbers: $numbers\n          externalRef: $externalRef\n        }\n      ) {\n        replayed\n        order {\n          ...Order\n          paymentInstructions {\n            amountCents\n            currency\n            reference\n            payBy\n            orderUrl\n            spei {\n              clabe\n              beneficiary\n            }\n            pixCode\n            checkouts {\n              gateway\n              url\n            }\n            note\n          }\n        }\n      }\n    }\n  ": types.CreateOrderDocument,
    "\n  fragment Raffle on Raffle {\n    id\n    title\n    description\n    status\n    country\n    currency\n    priceCents\n    firstNumber\n    lastNumber\n    numberCount\n    padding\n    holdMinutes\n    maxPerOrder\n    maxPerBuyer\n    drawRule {\n      method\n      formula\n      lotteryNumbers\n      whenUnsold\n    }\n    prizes {\n      title\n      description\n    }\n    bundles {\n      quantity\n      priceCents\n    }\n    imageUrl\n    rulesText\n    permitNumber\n    timeZone\n    minimumSoldPct\n    contest {\n      name\n      drawsAt\n    }\n    frozenTickets {\n      count\n      sha256\n    }\n    commitments {\n      hash\n      contest {\n        name\n        drawsAt\n      }\n      committedAt\n    }\n    closesAt\n    createdAt\n    publishedAt\n    closedAt\n  }\n": types.RaffleFragmentDoc,
    "\n    query ListRaffles($status: RaffleStatus, $limit: Int = 25, $cursor: String) {\n      raffles(filter: { status: $status }, first: $limit, after: $cursor) {\n        nodes {\n          ...Raffle\n        }\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  ": types.ListRafflesDocument,
    "\n    query GetRaffle($id: ID!) {\n      raffle(id: $id) {\n        ...Raffle\n      }\n    }\n  ": types.GetRaffleDocument,
    "\n    query GetAvailability($id: ID!, $from: Int, $to: Int) {\n      availability(raffleId: $id, from: $from, to: $to) {\n        raffleId\n        total\n        available\n        reserved\n        sold\n        from\n        to\n        taken {\n          from\n          to\n        }\n      }\n    }\n  ": types.GetAvailabilityDocument,
    "\n    query GetSales(\n      $from: TimeBound\n      $to: TimeBound\n      $raffleId: ID\n      $groupBy: SalesGrouping\n      $timeZone: String\n      $limit: Int = 25\n      $cursor: String\n    ) {\n      sales(\n        from: $from\n        to: $to\n        raffleId: $raffleId\n        groupBy: $groupBy\n        timeZone: $timeZone\n        first: $limit\n        after: $cursor\n      ) {\n        nodes {\n          raffleId\n          day\n          currency\n          grossCents\n          refundedCents\n          netCents\n        }\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  ": types.GetSalesDocument,
    "\n    query ListTickets($id: ID!, $limit: Int = 100, $cursor: String) {\n      tickets(raffleId: $id, first: $limit, after: $cursor) {\n        nodes {\n          id\n          raffleId\n          orderId\n          number\n          code\n          issuedAt\n        }\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  ": types.ListTicketsDocument,
};

/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    query ListEvents($start: FeedBeginning, $limit: Int = 25, $cursor: String) {\n      eventFeed(start: $start, first: $limit, after: $cursor) {\n        nodes\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  "): typeof import('./graphql.ts').ListEventsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    query GetMe {\n      me {\n        tenant {\n          id\n          name\n          country\n          timeZone\n        }\n        key {\n          id\n          prefix\n          scopes\n          rateLimitPerMinute\n        }\n      }\n    }\n  "): typeof import('./graphql.ts').GetMeDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Check on LotteryCheck {\n    gameId\n    lottery\n    contest\n    date\n    hits\n    matched\n    secondHits\n    extraHits\n    prizes {\n      tier\n      count\n      amountCents\n    }\n    amountCents\n  }\n"): typeof import('./graphql.ts').CheckFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      query ListGameChecks($id: ID!, $page: Int = 1, $pageSize: Int = 25) {\n        gameChecks(gameId: $id, page: $page, first: $pageSize) {\n          nodes {\n            ...Check\n          }\n          totalCount\n        }\n      }\n    "): typeof import('./graphql.ts').ListGameChecksDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      query CheckBet(\n        $gameId: ID\n        $lottery: String\n        $numbers: [Int!]\n        $columns: [[Int!]!]\n        $clovers: [Int!]\n        $month: Int\n        $team: String\n        $mirror: Boolean\n        $contest: Int\n      ) {\n        checkBet(\n          input: {\n            gameId: $gameId\n            lottery: $lottery\n            numbers: $numbers\n            columns: $columns\n            clovers: $clovers\n            month: $month\n            team: $team\n            mirror: $mirror\n            contest: $contest\n          }\n        ) {\n          ...Check\n        }\n      }\n    "): typeof import('./graphql.ts').CheckBetDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment GeneratorRun on GeneratorRun {\n    id\n    lottery\n    seed\n    games {\n      numbers\n      columns\n      clovers\n      month\n      team\n      mirror\n    }\n    priceCents\n    guarantee {\n      numbers\n      hits\n      drawn\n      verifiedOutcomes\n    }\n    createdAt\n  }\n"): typeof import('./graphql.ts').GeneratorRunFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      mutation GenerateGames(\n        $lottery: String!\n        $count: Int\n        $seed: String\n        $picks: Int\n        $fixed: [Int!]\n        $excluded: [Int!]\n        $minEven: Int\n        $maxEven: Int\n        $minSum: Int\n        $maxSum: Int\n        $maxRun: Int\n        $neverDrawn: Boolean\n        $clovers: [Int!]\n        $month: Int\n        $team: String\n        $mirror: Boolean\n      ) {\n        generateGames(\n          input: {\n            lottery: $lottery\n            count: $count\n            seed: $seed\n            picks: $picks\n            fixed: $fixed\n            excluded: $excluded\n            minEven: $minEven\n            maxEven: $maxEven\n            minSum: $minSum\n            maxSum: $maxSum\n            maxRun: $maxRun\n            neverDrawn: $neverDrawn\n            clovers: $clovers\n            month: $month\n            team: $team\n            mirror: $mirror\n          }\n        ) {\n          run {\n            ...GeneratorRun\n          }\n        }\n      }\n    "): typeof import('./graphql.ts').GenerateGamesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      mutation BuildWheel(\n        $lottery: String!\n        $numbers: [Int!]!\n        $hits: Int!\n        $drawn: Int\n        $team: String\n      ) {\n        buildWheel(\n          input: { lottery: $lottery, numbers: $numbers, hits: $hits, drawn: $drawn, team: $team }\n        ) {\n          run {\n            ...GeneratorRun\n          }\n        }\n      }\n    "): typeof import('./graphql.ts').BuildWheelDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      query GetGeneratorRun($id: ID!) {\n        generatorRun(id: $id) {\n          ...GeneratorRun\n        }\n      }\n    "): typeof import('./graphql.ts').GetGeneratorRunDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      mutation SaveGeneratedGames($id: ID!, $walletId: ID) {\n        saveGeneratedGames(runId: $id, walletId: $walletId) {\n          games {\n            ...Game\n          }\n        }\n      }\n    "): typeof import('./graphql.ts').SaveGeneratedGamesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment GameImport on GameImport {\n    id\n    walletId\n    lottery\n    dryRun\n    status\n    gameCount\n    written\n    problems {\n      row\n      column\n      message\n    }\n    createdAt\n  }\n"): typeof import('./graphql.ts').GameImportFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      mutation CreateGamesUpload {\n        createGamesUpload {\n          id\n          url\n        }\n      }\n    "): typeof import('./graphql.ts').CreateGamesUploadDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      mutation ImportGames($id: ID!, $uploadId: ID!, $lottery: String!, $dryRun: Boolean = false) {\n        importGames(\n          input: { walletId: $id, uploadId: $uploadId, lottery: $lottery, dryRun: $dryRun }\n        ) {\n          gameImport {\n            ...GameImport\n          }\n        }\n      }\n    "): typeof import('./graphql.ts').ImportGamesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      query GetGameImport($id: ID!) {\n        gameImport(id: $id) {\n          ...GameImport\n        }\n      }\n    "): typeof import('./graphql.ts').GetGameImportDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LabProject on LabProject {\n    id\n    name\n    lottery\n    walletId\n    gameCount\n    recipe {\n      picks\n      fixed\n      excluded\n      minEven\n      maxEven\n      minSum\n      maxSum\n      maxRun\n      neverDrawn\n      clovers\n      month\n      team\n      mirror\n    }\n    seed\n    createdAt\n  }\n"): typeof import('./graphql.ts').LabProjectFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment PlayOutcome on PlayOutcome {\n    prizeCents\n    netCents\n    returnRate\n    unpricedPrizes\n  }\n"): typeof import('./graphql.ts').PlayOutcomeFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Simulation on Simulation {\n    id\n    projectId\n    kind\n    fromContest\n    toContest\n    draws\n    seed\n    status\n    progress\n    error\n    result {\n      games\n      draws\n      costCents\n      drawsAtAssumedPrice\n      played {\n        ...PlayOutcome\n      }\n      random {\n        ...PlayOutcome\n      }\n      tiers {\n        tier\n        won\n        wonAtRandom\n        expected\n      }\n      balance {\n        at\n        netCents\n        randomNetCents\n      }\n      notice\n    }\n    createdAt\n  }\n"): typeof import('./graphql.ts').SimulationFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      query ListLabProjects($page: Int = 1, $pageSize: Int = 25) {\n        labProjects(page: $page, first: $pageSize) {\n          nodes {\n            ...LabProject\n          }\n          totalCount\n        }\n      }\n    "): typeof import('./graphql.ts').ListLabProjectsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      mutation CreateLabProject(\n        $name: String!\n        $lottery: String!\n        $walletId: ID\n        $gameCount: Int\n        $recipe: GameRecipeInput\n        $seed: String\n      ) {\n        createLabProject(\n          input: {\n            name: $name\n            lottery: $lottery\n            walletId: $walletId\n            gameCount: $gameCount\n            recipe: $recipe\n            seed: $seed\n          }\n        ) {\n          project {\n            ...LabProject\n          }\n        }\n      }\n    "): typeof import('./graphql.ts').CreateLabProjectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      query GetLabProject($id: ID!) {\n        labProject(id: $id) {\n          ...LabProject\n        }\n      }\n    "): typeof import('./graphql.ts').GetLabProjectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      query ListSimulations($id: ID!, $page: Int = 1, $pageSize: Int = 25) {\n        simulations(projectId: $id, page: $page, first: $pageSize) {\n          nodes {\n            ...Simulation\n          }\n          totalCount\n        }\n      }\n    "): typeof import('./graphql.ts').ListSimulationsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      mutation StartSimulation(\n        $id: ID!\n        $kind: SimulationKind\n        $fromContest: Int\n        $toContest: Int\n        $draws: Int\n        $seed: String\n      ) {\n        startSimulation(\n          input: {\n            projectId: $id\n            kind: $kind\n            fromContest: $fromContest\n            toContest: $toContest\n            draws: $draws\n            seed: $seed\n          }\n        ) {\n          simulation {\n            ...Simulation\n          }\n        }\n      }\n    "): typeof import('./graphql.ts').StartSimulationDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      query GetSimulation($id: ID!) {\n        simulation(id: $id) {\n          ...Simulation\n        }\n      }\n    "): typeof import('./graphql.ts').GetSimulationDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      mutation CancelSimulation($id: ID!) {\n        cancelSimulation(id: $id) {\n          simulation {\n            ...Simulation\n          }\n        }\n      }\n    "): typeof import('./graphql.ts').CancelSimulationDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment WalletReport on WalletReport {\n    id\n    walletId\n    status\n    downloadUrl\n    createdAt\n  }\n"): typeof import('./graphql.ts').WalletReportFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      mutation CreateWalletReport($id: ID!) {\n        createWalletReport(walletId: $id) {\n          report {\n            ...WalletReport\n          }\n        }\n      }\n    "): typeof import('./graphql.ts').CreateWalletReportDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      query GetWalletReport($id: ID!) {\n        walletReport(id: $id) {\n          ...WalletReport\n        }\n      }\n    "): typeof import('./graphql.ts').GetWalletReportDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LotteryDraw on LotteryDraw {\n    lottery\n    number\n    date\n    numbers\n    secondNumbers\n    clovers\n    month\n    team\n    tickets\n    prizes {\n      tier\n      winners\n      amountCents\n    }\n    revision\n  }\n"): typeof import('./graphql.ts').LotteryDrawFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      query ListLotteryDraws(\n        $slug: String!\n        $from: Int\n        $to: Int\n        $fromDate: Day\n        $toDate: Day\n        $page: Int = 1\n        $pageSize: Int = 25\n      ) {\n        lotteryDraws(\n          slug: $slug\n          from: $from\n          to: $to\n          fromDate: $fromDate\n          toDate: $toDate\n          page: $page\n          first: $pageSize\n        ) {\n          nodes {\n            ...LotteryDraw\n          }\n          totalCount\n        }\n      }\n    "): typeof import('./graphql.ts').ListLotteryDrawsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      query GetLatestDraw($slug: String!) {\n        lotteryDraw(slug: $slug) {\n          ...LotteryDraw\n        }\n      }\n    "): typeof import('./graphql.ts').GetLatestDrawDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      query GetLotteryDraw($slug: String!, $number: Int!) {\n        lotteryDraw(slug: $slug, number: $number) {\n          ...LotteryDraw\n        }\n      }\n    "): typeof import('./graphql.ts').GetLotteryDrawDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Lottery on Lottery {\n    slug\n    name\n    kind\n    lowest\n    highest\n    drawn\n    minPicks\n    maxPicks\n    extra\n    hasSecondDraw\n    hasMirror\n    priceCents\n    tiers {\n      id\n      fixedCents\n    }\n    terms {\n      from\n      priceCents\n      tiers {\n        id\n        fixedCents\n      }\n    }\n  }\n"): typeof import('./graphql.ts').LotteryFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      query ListLotteries($page: Int = 1, $pageSize: Int = 25) {\n        lotteries(page: $page, first: $pageSize) {\n          nodes {\n            ...Lottery\n          }\n          totalCount\n        }\n      }\n    "): typeof import('./graphql.ts').ListLotteriesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      query GetLottery($slug: String!) {\n        lottery(slug: $slug) {\n          ...Lottery\n        }\n      }\n    "): typeof import('./graphql.ts').GetLotteryDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      query GetProbabilities($slug: String!, $picks: Int, $clovers: Int) {\n        lotteryProbabilities(slug: $slug, picks: $picks, clovers: $clovers) {\n          lottery\n          picks\n          clovers\n          minimumBets\n          priceCents\n          tiers {\n            tier\n            hits\n            oneIn\n            probability\n            favourable\n            total\n          }\n        }\n      }\n    "): typeof import('./graphql.ts').GetProbabilitiesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment StatisticsSummary on LotteryStatistics {\n    lottery\n    draws\n    drawings\n    firstContest\n    lastContest\n    frequency {\n      number\n      column\n      count\n      expected\n      delay\n      longestDelay\n    }\n    chanceTest {\n      chiSquare\n      degreesOfFreedom\n      pValue\n      isUnusual\n    }\n    notice\n  }\n"): typeof import('./graphql.ts').StatisticsSummaryFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ValueFrequency on ValueFrequency {\n    from\n    to\n    count\n    expected\n  }\n"): typeof import('./graphql.ts').ValueFrequencyFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      query GetStatistics(\n        $slug: String!\n        $from: Int\n        $to: Int\n        $fromDate: Day\n        $toDate: Day\n        $last: Int\n      ) {\n        lotteryStatistics(\n          slug: $slug\n          from: $from\n          to: $to\n          fromDate: $fromDate\n          toDate: $toDate\n          last: $last\n        ) {\n          ...StatisticsSummary\n          pairs {\n            numbers\n            count\n            expected\n          }\n          parity {\n            ...ValueFrequency\n          }\n          sums {\n            ...ValueFrequency\n          }\n          repeats {\n            ...ValueFrequency\n          }\n        }\n      }\n    "): typeof import('./graphql.ts').GetStatisticsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      query GetPublicStatistics(\n        $slug: String!\n        $from: Int\n        $to: Int\n        $fromDate: Day\n        $toDate: Day\n        $last: Int\n      ) {\n        lotteryStatistics(\n          slug: $slug\n          from: $from\n          to: $to\n          fromDate: $fromDate\n          toDate: $toDate\n          last: $last\n        ) {\n          ...StatisticsSummary\n        }\n      }\n    "): typeof import('./graphql.ts').GetPublicStatisticsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Game on LotteryGame {\n    id\n    walletId\n    lottery\n    label\n    numbers\n    columns\n    clovers\n    month\n    team\n    mirror\n    firstContest\n    lastContest\n    priceCents\n    createdAt\n  }\n"): typeof import('./graphql.ts').GameFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      query ListGames($walletId: ID, $lottery: String, $page: Int = 1, $pageSize: Int = 25) {\n        games(filter: { walletId: $walletId, lottery: $lottery }, page: $page, first: $pageSize) {\n          nodes {\n            ...Game\n          }\n          totalCount\n        }\n      }\n    "): typeof import('./graphql.ts').ListGamesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      mutation CreateGame(\n        $lottery: String!\n        $walletId: ID\n        $label: String\n        $numbers: [Int!]\n        $columns: [[Int!]!]\n        $clovers: [Int!]\n        $month: Int\n        $team: String\n        $mirror: Boolean\n        $firstContest: Int\n        $lastContest: Int\n      ) {\n        createGame(\n          input: {\n            lottery: $lottery\n            walletId: $walletId\n            label: $label\n            numbers: $numbers\n            columns: $columns\n            clovers: $clovers\n            month: $month\n            team: $team\n            mirror: $mirror\n            firstContest: $firstContest\n            lastContest: $lastContest\n          }\n        ) {\n          game {\n            ...Game\n          }\n        }\n      }\n    "): typeof import('./graphql.ts').CreateGameDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      query GetGame($id: ID!) {\n        game(id: $id) {\n          ...Game\n        }\n      }\n    "): typeof import('./graphql.ts').GetGameDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      mutation UpdateGame(\n        $id: ID!\n        $walletId: ID\n        $label: String\n        $numbers: [Int!]\n        $columns: [[Int!]!]\n        $clovers: [Int!]\n        $month: Int\n        $team: String\n        $mirror: Boolean\n        $firstContest: Int\n        $lastContest: Int\n      ) {\n        updateGame(\n          id: $id\n          input: {\n            walletId: $walletId\n            label: $label\n            numbers: $numbers\n            columns: $columns\n            clovers: $clovers\n            month: $month\n            team: $team\n            mirror: $mirror\n            firstContest: $firstContest\n            lastContest: $lastContest\n          }\n        ) {\n          game {\n            ...Game\n          }\n        }\n      }\n    "): typeof import('./graphql.ts').UpdateGameDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      mutation DeleteGame($id: ID!) {\n        deleteGame(id: $id) {\n          game {\n            ...Game\n          }\n        }\n      }\n    "): typeof import('./graphql.ts').DeleteGameDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Wallet on Wallet {\n    id\n    name\n    gameCount\n    createdAt\n  }\n"): typeof import('./graphql.ts').WalletFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      query ListWallets($page: Int = 1, $pageSize: Int = 25) {\n        wallets(page: $page, first: $pageSize) {\n          nodes {\n            ...Wallet\n          }\n          totalCount\n        }\n      }\n    "): typeof import('./graphql.ts').ListWalletsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      mutation CreateWallet($name: String!) {\n        createWallet(name: $name) {\n          wallet {\n            ...Wallet\n          }\n        }\n      }\n    "): typeof import('./graphql.ts').CreateWalletDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      query GetWallet($id: ID!) {\n        wallet(id: $id) {\n          ...Wallet\n        }\n      }\n    "): typeof import('./graphql.ts').GetWalletDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      mutation RenameWallet($id: ID!, $name: String!) {\n        renameWallet(id: $id, name: $name) {\n          wallet {\n            ...Wallet\n          }\n        }\n      }\n    "): typeof import('./graphql.ts').RenameWalletDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Delivery on WebhookDelivery {\n    id\n    endpointId\n    eventId\n    eventType\n    status\n    reason\n    nextAttemptAt\n    attempts {\n      cycle\n      number\n      startedAt\n      durationMs\n      responseStatus\n      responseExcerpt\n      error\n    }\n    createdAt\n  }\n"): typeof import('./graphql.ts').DeliveryFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      query ListDeliveries(\n        $id: ID!\n        $status: WebhookDeliveryStatus\n        $page: Int = 1\n        $pageSize: Int = 25\n      ) {\n        webhookDeliveries(\n          endpointId: $id\n          filter: { status: $status }\n          page: $page\n          first: $pageSize\n        ) {\n          nodes {\n            ...Delivery\n          }\n          totalCount\n        }\n      }\n    "): typeof import('./graphql.ts').ListDeliveriesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      mutation SendTestEvent($id: ID!, $eventType: String) {\n        sendTestEvent(endpointId: $id, eventType: $eventType) {\n          delivery {\n            ...Delivery\n          }\n        }\n      }\n    "): typeof import('./graphql.ts').SendTestEventDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      mutation ResendDelivery($id: ID!) {\n        resendWebhookDelivery(id: $id) {\n          delivery {\n            ...Delivery\n          }\n        }\n      }\n    "): typeof import('./graphql.ts').ResendDeliveryDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Endpoint on WebhookEndpoint {\n    id\n    name\n    url\n    eventTypes\n    status\n    rateLimitPerSecond\n    consecutiveFailures\n    isRotating\n    missedSince\n    createdAt\n  }\n"): typeof import('./graphql.ts').EndpointFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      query ListEndpoints($page: Int = 1, $pageSize: Int = 25) {\n        webhookEndpoints(page: $page, first: $pageSize) {\n          nodes {\n            ...Endpoint\n          }\n          totalCount\n        }\n      }\n    "): typeof import('./graphql.ts').ListEndpointsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      mutation CreateEndpoint(\n        $url: String!\n        $name: String\n        $eventTypes: [String!]\n        $rateLimitPerSecond: Int\n      ) {\n        createWebhookEndpoint(\n          input: {\n            product: LOTTERIES\n            url: $url\n            name: $name\n            eventTypes: $eventTypes\n            rateLimitPerSecond: $rateLimitPerSecond\n          }\n        ) {\n          endpoint {\n            ...Endpoint\n          }\n          secret\n        }\n      }\n    "): typeof import('./graphql.ts').CreateEndpointDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      query GetEndpoint($id: ID!) {\n        webhookEndpoint(id: $id) {\n          ...Endpoint\n        }\n      }\n    "): typeof import('./graphql.ts').GetEndpointDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      mutation UpdateEndpoint(\n        $id: ID!\n        $url: String\n        $name: String\n        $eventTypes: [String!]\n        $rateLimitPerSecond: Int\n      ) {\n        updateWebhookEndpoint(\n          input: {\n            id: $id\n            url: $url\n            name: $name\n            eventTypes: $eventTypes\n            rateLimitPerSecond: $rateLimitPerSecond\n          }\n        ) {\n          endpoint {\n            ...Endpoint\n          }\n        }\n      }\n    "): typeof import('./graphql.ts').UpdateEndpointDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      mutation DeleteEndpoint($id: ID!) {\n        deleteWebhookEndpoint(id: $id) {\n          endpoint {\n            ...Endpoint\n          }\n        }\n      }\n    "): typeof import('./graphql.ts').DeleteEndpointDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      mutation PauseEndpoint($id: ID!) {\n        pauseWebhookEndpoint(id: $id) {\n          endpoint {\n            ...Endpoint\n          }\n        }\n      }\n    "): typeof import('./graphql.ts').PauseEndpointDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      mutation ResumeEndpoint($id: ID!, $recover: Boolean = false) {\n        resumeWebhookEndpoint(id: $id, recover: $recover) {\n          endpoint {\n            ...Endpoint\n          }\n        }\n      }\n    "): typeof import('./graphql.ts').ResumeEndpointDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      mutation RotateEndpointSecret($id: ID!, $graceSeconds: Int = 86400) {\n        rotateWebhookSecret(id: $id, graceSeconds: $graceSeconds) {\n          endpoint {\n            ...Endpoint\n          }\n          secret\n        }\n      }\n    "): typeof import('./graphql.ts').RotateEndpointSecretDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n      mutation ActivateEndpointSecret($id: ID!) {\n        activateWebhookSecret(id: $id) {\n          endpoint {\n            ...Endpoint\n          }\n        }\n      }\n    "): typeof import('./graphql.ts').ActivateEndpointSecretDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    query ListDraws($id: ID!, $limit: Int = 25, $cursor: String) {\n      draws(raffleId: $id, first: $limit, after: $cursor) {\n        nodes {\n          id\n          raffleId\n          attempt\n          method\n          contest {\n            name\n            drawsAt\n          }\n          commitment\n          result\n          unsold\n          winningNumber\n          soldPct\n          winners {\n            prize\n            number\n            ticketCode\n          }\n          voidReason\n          executedAt\n          publishedAt\n          proof\n        }\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  "): typeof import('./graphql.ts').ListDrawsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Order on Order {\n    id\n    code\n    raffleId\n    status\n    qty\n    numbers\n    totalCents\n    currency\n    channel\n    externalRef\n    expiresAt\n    createdAt\n    updatedAt\n    paidAt\n    cancelledAt\n    buyer {\n      name\n      email\n      phone\n    }\n    piiIncluded\n  }\n"): typeof import('./graphql.ts').OrderFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    query ListOrders(\n      $status: OrderStatus\n      $raffleId: ID\n      $createdFrom: TimeBound\n      $createdTo: TimeBound\n      $updatedSince: TimeBound\n      $include: [OrderInclusion!]\n      $limit: Int = 25\n      $cursor: String\n    ) {\n      orders(\n        filter: {\n          status: $status\n          raffleId: $raffleId\n          createdFrom: $createdFrom\n          createdTo: $createdTo\n          updatedSince: $updatedSince\n        }\n        include: $include\n        first: $limit\n        after: $cursor\n      ) {\n        nodes {\n          ...Order\n        }\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  "): typeof import('./graphql.ts').ListOrdersDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    query GetOrder($id: ID!, $include: [OrderInclusion!]) {\n      order(id: $id, include: $include) {\n        ...Order\n      }\n    }\n  "): typeof import('./graphql.ts').GetOrderDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    mutation CreateOrder(\n      $id: ID!\n      $idempotencyKey: String!\n      $buyerName: String!\n      $buyerEmail: String\n      $buyerPhone: String!\n      $whatsappConsent: Boolean!\n      $ageConfirmed: Boolean!\n      $quantity: Int\n      $numbers: [Int!]\n      $externalRef: String\n    ) {\n      reserveNumbers(\n        input: {\n          raffleId: $id\n          idempotencyKey: $idempotencyKey\n          buyerName: $buyerName\n          buyerEmail: $buyerEmail\n          buyerPhone: $buyerPhone\n          whatsappConsent: $whatsappConsent\n          ageConfirmed: $ageConfirmed\n          quantity: $quantity\n          numbers: $numbers\n          externalRef: $externalRef\n        }\n      ) {\n        replayed\n        order {\n          ...Order\n          paymentInstructions {\n            amountCents\n            currency\n            reference\n            payBy\n            orderUrl\n            spei {\n              clabe\n              beneficiary\n            }\n            pixCode\n            checkouts {\n              gateway\n              url\n            }\n            note\n          }\n        }\n      }\n    }\n  "): typeof import('./graphql.ts').CreateOrderDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Raffle on Raffle {\n    id\n    title\n    description\n    status\n    country\n    currency\n    priceCents\n    firstNumber\n    lastNumber\n    numberCount\n    padding\n    holdMinutes\n    maxPerOrder\n    maxPerBuyer\n    drawRule {\n      method\n      formula\n      lotteryNumbers\n      whenUnsold\n    }\n    prizes {\n      title\n      description\n    }\n    bundles {\n      quantity\n      priceCents\n    }\n    imageUrl\n    rulesText\n    permitNumber\n    timeZone\n    minimumSoldPct\n    contest {\n      name\n      drawsAt\n    }\n    frozenTickets {\n      count\n      sha256\n    }\n    commitments {\n      hash\n      contest {\n        name\n        drawsAt\n      }\n      committedAt\n    }\n    closesAt\n    createdAt\n    publishedAt\n    closedAt\n  }\n"): typeof import('./graphql.ts').RaffleFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    query ListRaffles($status: RaffleStatus, $limit: Int = 25, $cursor: String) {\n      raffles(filter: { status: $status }, first: $limit, after: $cursor) {\n        nodes {\n          ...Raffle\n        }\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  "): typeof import('./graphql.ts').ListRafflesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    query GetRaffle($id: ID!) {\n      raffle(id: $id) {\n        ...Raffle\n      }\n    }\n  "): typeof import('./graphql.ts').GetRaffleDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    query GetAvailability($id: ID!, $from: Int, $to: Int) {\n      availability(raffleId: $id, from: $from, to: $to) {\n        raffleId\n        total\n        available\n        reserved\n        sold\n        from\n        to\n        taken {\n          from\n          to\n        }\n      }\n    }\n  "): typeof import('./graphql.ts').GetAvailabilityDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    query GetSales(\n      $from: TimeBound\n      $to: TimeBound\n      $raffleId: ID\n      $groupBy: SalesGrouping\n      $timeZone: String\n      $limit: Int = 25\n      $cursor: String\n    ) {\n      sales(\n        from: $from\n        to: $to\n        raffleId: $raffleId\n        groupBy: $groupBy\n        timeZone: $timeZone\n        first: $limit\n        after: $cursor\n      ) {\n        nodes {\n          raffleId\n          day\n          currency\n          grossCents\n          refundedCents\n          netCents\n        }\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  "): typeof import('./graphql.ts').GetSalesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    query ListTickets($id: ID!, $limit: Int = 100, $cursor: String) {\n      tickets(raffleId: $id, first: $limit, after: $cursor) {\n        nodes {\n          id\n          raffleId\n          orderId\n          number\n          code\n          issuedAt\n        }\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  "): typeof import('./graphql.ts').ListTicketsDocument;


export function graphql(source: string) {
  return (documents as any)[source] ?? {};
}
