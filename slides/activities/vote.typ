#import "../theme/slide.typ": *
#let (crowd, sizes, positives, posterior) = data.activities.scanner
#let options = (90, 50, 16, 2).map(share => "about " + str(share) + "%")

#activity([The alarm rings. Is something banned in the bag?], seconds: 600,
  say: [Vote alone first, on your phone or in your notebook. Then find someone who voted
  differently, and try to persuade them. After four minutes we vote again.],
  expect: [On the live room's page, choose this activity and its question, and step from First vote to
  Results. By a show of hands: vote with one to four fingers in front of the chest, and write both counts
  on the board. Give no hint between the votes. If nearly all are right at once, ask what share of
  banned bags would make the answer one half.],
  poll: ("The airport's alarm rings. What is P(banned | alarm)?", ..options),
)[
  #block(align(left)[
    At an airport, #sizes.at(1) bags in #whole(crowd) hold something banned. \
    The alarm rings for #percent(positives.at(1) / sizes.at(1)) of those bags, \
    and for #percent(positives.at(0) / sizes.at(0)) of the harmless ones.
  ])

  *What is P(banned | alarm)?*

  #row(gap: 16pt, ..options.enumerate(start: 1).map(((fingers, share)) => outlined(
    width: 165pt,
  )[*#fingers* \ #share]))

  Vote. Persuade a neighbour. Vote again.
]

#answer([Most alarms come from harmless bags], seconds: 180,
  say: [Think of #whole(crowd) bags. The alarm rings for #positives.at(1) of the #sizes.at(1) banned
  ones, and for #positives.at(0) of the #sizes.at(0) harmless ones. So the third answer is right.],
  expect: [Ask someone who changed their vote what persuaded them.],
)[
  The #positives.sum() alarms among #whole(crowd) bags

  #marks(members(positives), size: 18pt, columns: 29)

  #key([#positives.at(0) harmless], [#positives.at(1) banned])

  #row([P(banned | alarm) =], over(positives.at(1), positives.sum()), [\= #percent(posterior.at(1))])
]
