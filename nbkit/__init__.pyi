from . import widgets as widgets
from .bayes.classifier import NaiveBayes as NaiveBayes
from .bayes.tables import frequency_table as frequency_table
from .bayes.tables import probability as probability
from .bayes.tables import probability_table as probability_table
from .bayes.tokens import tokenize as tokenize
from .data.datasets import load as load
from .views.charts import chart as chart
